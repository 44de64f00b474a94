import locale
import os
import stat
import tarfile
import tracemalloc
import zipfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from intake.answers import ANSWER, DRAFT, HOME, NAME, STAGE, graded, keys, seeded
from intake.downloads import KIT, STAGES
from intake.packing import legacy_zipped, rarred, seven_zipped, tarred, write_tree, zipped

from sweeplab.intake import read_submission, upload
from sweeplab.intake.archives import open_archive
from sweeplab.intake.limits import MB, UPLOAD, Budget
from sweeplab.intake.tree import File, Folder

LOCKED = Path(__file__).parent / "locked"  # their password is "sample"
PACKERS = {
    "zip": zipped,
    "bzip2.zip": partial(zipped, method=zipfile.ZIP_BZIP2),
    "7z": seven_zipped,
    "rar": rarred,
    "tar": partial(tarred, compression=""),
    "tgz": tarred,
    "tar.bz2": partial(tarred, compression="bz2"),
    "TAR.XZ": partial(tarred, compression="xz"),
}
QUICK_PACKERS = [zipped, seven_zipped, rarred, tarred]


def in_memory(data):
    return File("upload", len(data), lambda: iter([data]))


def flatten(folder, prefix=""):
    files = {}
    for node in folder.children():
        if isinstance(node, Folder):
            files |= flatten(node, f"{prefix}{node.name}/")
        else:
            files[prefix + node.name] = b"".join(node.chunks())
    return files


@pytest.mark.parametrize("suffix", PACKERS)
def test_every_kind_of_archive_is_read(submit, suffix):
    data = PACKERS[suffix]({f"作业 (1)/{HOME}": ANSWER, "Debug/game.exe": bytes(5000)})
    for name in (f"work.{suffix}", "wrong-suffix.zip", "no-suffix"):
        submission = submit({name: data})
        assert graded(submission) == ANSWER
        assert submission.files[STAGE].path == f"{name}/作业 (1)/{HOME}"
        assert not submission.notes + submission.concerns


def test_a_zip_of_a_folder_that_holds_a_zip_is_graded(submit):
    assert graded(submit({"a.zip": zipped({"work/b.zip": zipped({NAME: ANSWER})})})) == ANSWER


@pytest.mark.parametrize("pack", PACKERS.values())
def test_an_archive_is_not_mistaken_for_the_zip_inside_it(submit, pack):
    assert graded(submit({"a.rar": pack({NAME: ANSWER, "b.zip": zipped({"x": b""})})})) == ANSWER


def test_macosx_entries_are_ignored(submit):
    forks = {f"__MACOSX/._{NAME}": b"\0\5\26\7", "__MACOSX/._old.zip": b"\0\5\26\7"}
    submission = submit({"a.zip": zipped(forks | {NAME: ANSWER})})
    assert (graded(submission), submission.notes) == (ANSWER, ())


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_names_without_the_utf8_flag_are_decoded(encoding):
    # In GBK 郑伟 is also valid UTF-8, and the second byte of 淺 is a backslash.
    files = {"扫雷/a.cpp": b"1", "郑伟/b.cpp": b"2", "淺/c.cpp": b"3"}
    with open_archive(in_memory(legacy_zipped(files, encoding)), Budget(UPLOAD)) as folder:
        assert flatten(folder) == files


def test_chinese_names_survive_an_ascii_locale(submit):
    data = seven_zipped({f"作业/{NAME}": ANSWER})
    before = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    try:
        assert submit({"a.7z": data}).files[STAGE].path == f"a.7z/作业/{NAME}"
    finally:
        locale.setlocale(locale.LC_CTYPE, before)


@pytest.mark.parametrize("name", ["classic.zip", "aes.zip", "contents.7z", "names-too.7z"])
def test_a_password_is_named_as_the_cause(submit, name):
    submission = submit({name: (LOCKED / name).read_bytes()})
    assert keys(submission.notes) == keys(submission.concerns) == ["encrypted"]


def test_a_rar_with_a_password_is_named_as_such(submit):
    assert keys(submit({"a.rar": rarred({}, encrypted=True)}).notes) == ["encrypted"]


@pytest.mark.parametrize("pack", QUICK_PACKERS)
@pytest.mark.parametrize("share", [0, 0.1, 0.6])
def test_a_truncated_archive_is_named_as_damaged(submit, pack, share):
    data = pack({NAME: ANSWER})
    submission = submit({"a.zip": data[: int(len(data) * share)]})
    assert not submission.files
    assert not submission.read_failed
    assert keys(submission.concerns) in (["damaged"], ["damaged-rar"])


def test_a_file_that_fails_its_checksum_is_not_graded(submit):
    data = zipped({NAME: ANSWER}, zipfile.ZIP_STORED).replace(b"answer", b"answex")
    submission = submit({"a.zip": data})
    assert (submission.files, keys(submission.concerns)) == ({}, ["damaged"])


def test_a_damaged_archive_beside_finished_work_is_only_noted(submit):
    submission = submit({NAME: ANSWER, "extra.zip": b"?"})
    assert (keys(submission.notes), submission.concerns) == (["damaged"], ())


@pytest.mark.parametrize("pack", [zipped, tarred])
@pytest.mark.parametrize("start", ["../", "a/../../", "..\\", "C:\\", "{tmp}/"])
def test_a_path_that_leaves_the_archive_is_not_followed(submit, tmp_path, pack, start):
    submission = submit({"a.zip": pack({start.format(tmp=tmp_path) + NAME: ANSWER})})
    assert (submission.files, keys(submission.concerns)) == ({}, ["escaping-path"])
    assert not list(tmp_path.rglob("*.cpp"))


def test_links_are_not_followed(submit, tmp_path):
    target = write_tree(tmp_path / "elsewhere", {NAME: ANSWER}) / NAME
    link = zipfile.ZipInfo(NAME)
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    kinds = (tarfile.SYMTYPE, tarfile.LNKTYPE)
    archives = [tarred({}, links=[(NAME, kind, str(target))]) for kind in kinds]
    for data in (*archives, zipped({link: str(target)})):
        submission = submit({"a.zip": data})
        assert (submission.files, keys(submission.concerns)) == ({}, ["link"])

    folder = write_tree(tmp_path / "student", {})
    (folder / NAME).symlink_to(target)
    (folder / "work").symlink_to(target.parent)
    os.mkfifo(folder / "pipe.zip")
    submission = read_submission(folder, [STAGES[STAGE]])
    assert (submission.files, keys(submission.concerns)) == ({}, ["link"] * 3)


def test_two_entries_of_one_name_are_both_seen(submit):
    first, second = zipfile.ZipInfo(NAME), zipfile.ZipInfo(NAME)
    with pytest.warns(UserWarning, match="Duplicate"):
        data = zipped({first: DRAFT, second: ANSWER})
    assert keys(submit({"a.zip": data}).concerns) == ["unclear"]


def test_nesting_is_read_up_to_the_limit(submit):
    files = {NAME: ANSWER}
    for _ in range(UPLOAD.nested_archives):
        files = {"a.zip": zipped(files)}
    assert graded(submit(files)) == ANSWER
    assert keys(submit({"a.zip": zipped(files)}).concerns) == ["archives-too-deep"]
    assert keys(submit({"a.zip": zipped({"a/" * 2000 + NAME: ANSWER})}).concerns) == [
        "folders-too-deep"
    ]


@pytest.mark.parametrize("pack", QUICK_PACKERS)
@pytest.mark.parametrize(
    ("limit", "files", "cause"),
    [
        ({"unpacked_bytes": 9000}, {"a.bin": bytes(5000)}, "too-large"),
        ({"entries": 15}, {f"{n}.bin": b"x" for n in range(10)}, "too-many-entries"),
        ({"all_source_bytes": 9000}, {NAME: b"x" * 5000}, "too-much-source"),
    ],
)
def test_limits_count_across_an_uploads_archives(submit, monkeypatch, pack, limit, files, cause):
    if cause == "too-large" and pack is rarred:  # stored, so the archive itself counts as much
        files = {"a.bin": bytes(3000)}
    monkeypatch.setattr(upload, "UPLOAD", replace(UPLOAD, **limit))
    assert cause not in keys(submit({"a.zip": pack(files)}).notes)
    refused = submit({"a.zip": pack(files), "b.zip": pack(files)})
    assert (refused.files, keys(refused.notes), keys(refused.concerns)) == ({}, [cause], [cause])


def peak_memory(action):
    tracemalloc.start()
    try:
        return action(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_huge_entry_is_refused_by_its_header_alone(submit):
    entry = tarfile.TarInfo("zeros.bin")
    entry.size = UPLOAD.unpacked_bytes + 1
    assert keys(submit({"a.tar": entry.tobuf() + bytes(1024)}).concerns) == ["too-large"]


def test_a_zips_huge_index_is_refused_before_it_is_loaded(submit, monkeypatch):
    data = zipped({f"{n:0300}": b"" for n in range(4000)})
    monkeypatch.setattr(upload, "UPLOAD", replace(UPLOAD, entries=100))
    submission, peak = peak_memory(lambda: submit({"a.zip": data}))
    assert keys(submission.concerns) == ["too-many-entries"]
    assert peak < MB


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_a_large_project_is_read_in_little_memory(submit, pack):
    inner = zipped({"Debug/game.pdb": bytes(20 * MB), NAME: ANSWER}, zipfile.ZIP_STORED)
    data = pack({"project.zip": inner})
    submission, peak = peak_memory(lambda: submit({"a.zip": data}))
    assert graded(submission) == ANSWER
    assert peak < 2 * MB


def test_without_libarchive_zips_are_read_and_the_rest_is_no_zero(submit, monkeypatch):
    def missing(name, *arguments, real=__import__):
        if name == "libarchive":
            raise OSError("cannot open shared object file")
        return real(name, *arguments)

    data = seven_zipped({NAME: ANSWER})
    monkeypatch.setattr("builtins.__import__", missing)
    assert graded(submit({"a.zip": zipped({NAME: ANSWER})})) == ANSWER
    submission = submit({"a.7z": data})
    assert submission.read_failed
    assert "libarchive is not installed" in submission.concerns[0].render("en")


file_names = st.text("abc 雷é(1)-_", min_size=1, max_size=6)
trees = st.dictionaries(
    st.lists(file_names, min_size=1, max_size=3).map(lambda parts: "/".join(parts) + ".x"),
    st.binary(max_size=40),
    min_size=1,
    max_size=4,
)


@seeded
@given(trees, st.sampled_from(QUICK_PACKERS))
def test_an_archive_gives_back_what_was_packed(files, pack):
    with open_archive(in_memory(pack(files)), Budget(UPLOAD)) as folder:
        assert flatten(folder) == files


@pytest.mark.parametrize("pack", [zipped, seven_zipped])  # libarchive does not verify a stored rar
@seeded
@given(st.lists(st.tuples(st.integers(0, 999), st.integers(0, 255)), min_size=1, max_size=3))
def test_damage_gives_the_right_file_or_a_reason(tmp_path_factory, pack, changes):
    data = bytearray(pack({NAME: ANSWER}))
    for place, byte in changes:
        data[place % len(data)] = byte
    path = tmp_path_factory.getbasetemp() / "damaged.zip"
    path.write_bytes(data)
    submission = read_submission(path, [STAGES[STAGE]], kit=KIT)
    assert not submission.read_failed
    assert graded(submission) == ANSWER or (keys(submission.concerns) and not submission.files)
