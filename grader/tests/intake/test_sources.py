import codecs
import hashlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from intake.answers import ANSWER, NAME, STAGE, STARTER, TEXT, graded, keys, seeded

from sweeplab.intake.limits import MB
from sweeplab.intake.sources import read_source
from sweeplab.text.cpp import essence
from sweeplab.text.decoding import decode


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_source_reads_like_the_clean_one_however_it_was_saved(submit, encoding, line_end):
    data = TEXT.replace("\n", line_end).encode(encoding)
    submission = submit({NAME: data})
    assert graded(submission) == ANSWER
    assert submission.files[STAGE].sha256 == hashlib.sha256(data).hexdigest()
    assert len(keys(submission.notes)) == (encoding != "utf-8") + (line_end != "\n")
    assert not submission.concerns


def test_the_note_names_the_encoding(submit):
    (note,) = submit({NAME: TEXT.encode("gbk")}).notes
    assert note.render("en") == "mine_counting.cpp was read as GBK"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("// 计数\n", "gbk"),
        ("// 王喆\n", "gbk"),
        ("// 計算周圍八個格子裡的地雷數量，然後把結果顯示在畫面上\n", "cp950"),
        ("// 周囲の地雷を数えて、その結果を画面に表示する機能\n", "cp932"),
        ("// Считаем мины вокруг клетки и возвращаем их число\n", "cp1251"),
        ("// Größe für das Feld\n", "cp1252"),
        ('puts("perdu, désolé\\n");\n', "cp1252"),
        ("// José\n", "utf-8"),
        ("// Мины\n", "utf-8"),
        ("// Nguyễn Đức, Ștefan\n", "utf-8"),
    ],
)
def test_an_unmarked_encoding_is_found(text, encoding):
    assert decode((text + "int x;\n").encode(encoding)).text == text + "int x;\n"


@pytest.mark.parametrize("encoding", ["gbk", "cp950"])
def test_much_english_does_not_hide_one_short_comment(encoding):
    text = "// 清除棋子\n" + STARTER.decode() * 3
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize(
    ("line", "encoding"),
    [("// 乗", "gbk"), ("// 運算淺", "gbk"), ("// 成功", "cp950"), ("// 表", "cp932")],
)
def test_no_guess_lets_a_comment_swallow_the_next_line(line, encoding):
    data = f"{line}\r\nint x;\r\n".encode(encoding)
    assert b"\\\r\n" in data
    assert "\\" not in read_source(NAME, data).file.text


@pytest.mark.parametrize(
    ("line", "encoding", "shape"),
    [
        ('puts("淺");', "gbk", 'puts("");'),
        ('puts("表");', "cp932", 'puts("");'),
        ('puts("gagné\\n");', "cp1252", 'puts("gagn\\n");'),
        ('puts("\\"gagné\\"");', "cp1252", 'puts("\\"gagn\\"");'),
    ],
)
def test_no_guess_changes_where_a_string_ends(line, encoding, shape):
    text = read_source(NAME, line.encode(encoding)).file.text
    assert text.encode("ascii", errors="ignore").decode().replace("?", "") == shape


def test_a_stray_byte_leaves_the_code_as_it_is():
    text = decode(ANSWER + b"// \xff\n").text
    assert essence(text) == essence(TEXT)


@pytest.mark.parametrize("data", [codecs.BOM_UTF8 * 2 + ANSWER, ANSWER + b"\x1a", ANSWER + b"\0"])
def test_what_an_editor_adds_at_either_end_is_dropped(submit, data):
    assert graded(submit({NAME: data})) == ANSWER


@pytest.mark.parametrize("data", [b"%PDF-1.7", b"{\\rtf1 int x;}", b"MZ\0\0\0\0\1", bytes(900)])
def test_a_renamed_document_is_named_as_such(submit, data):
    submission = submit({NAME: data})
    assert not submission.files
    assert keys(submission.notes) == keys(submission.concerns) == ["not-text"]


def test_an_oversized_file_costs_only_its_stage(submit):
    files = {NAME: ANSWER + b" " * MB, "padded_board.cpp": b"int x;"}
    submission = submit(files, [STAGE, "01-padded-board"])
    assert list(submission.files) == ["01-padded-board"]
    assert keys(submission.concerns) == ["source-too-large"]


@seeded
@given(st.binary())
def test_any_bytes_become_text_that_can_be_saved(data):
    decoded = decode(data)
    assert decoded.text.encode().decode() == decoded.text
