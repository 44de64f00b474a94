import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from intake.answers import seeded
from openpyxl import load_workbook

from sweeplab.errors import UserError
from sweeplab.tables import fill_table, read_table


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_filled_csv_differs_only_in_that_cell(saved, encoding, delimiter, line_end):
    lines = ["成绩单", "", "Id|Name|Grade", "007| 张三 |{}", '008|"Doe ""J""\nJane"|=1+1', ""]
    text = line_end.join(lines).replace("|", delimiter)
    table = read_table(saved(text.format(""), encoding))
    assert (table.header_row, table.format.delimiter) == (2, delimiter)
    assert fill_table(table, {(3, 2): 87.5}) == text.format("87.5").encode(encoding)


def test_excels_separator_line_is_obeyed_and_kept(saved):
    table = read_table(saved("sep=;\r\na,b;c\r\n"))
    assert fill_table(table, {(0, 3): "d"}) == b"sep=;\r\na,b;c;;d\r\n"


@seeded
@given(
    st.lists(st.lists(st.text('a雷 ,;"\r\n', max_size=5), min_size=3, max_size=3), max_size=5),
    st.sampled_from(",;\t"),
)
def test_any_cells_are_read_as_they_were_written(tmp_path_factory, body, delimiter):
    rows = [["id", "name", "note"], *body]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    path = tmp_path_factory.getbasetemp() / "cells.csv"
    path.write_bytes(text.getvalue().encode())
    table = read_table(path, lambda row: "id" in row)
    assert list(map(list, table.rows)) == rows
    assert fill_table(table, {}) == path.read_bytes()


def test_a_filled_workbook_keeps_formulas_formats_and_other_sheets(workbook):
    sheets = {"Cover": [["Spring"]], "List": [[], ["Id", "Grade", "Twice"], [7, None, "=B3*2"]]}
    table = read_table(workbook(sheets, {"A3": "000"}), lambda row: "Id" in row)
    assert (table.header_row, table.cell(2, 0)) == (1, "007")
    book = load_workbook(io.BytesIO(fill_table(table, {(2, 1): 87.5, (2, 3): "=HYPERLINK(1)"})))
    assert [(cell.value, cell.data_type) for cell in book["List"][3]] == [
        (7, "n"),
        (87.5, "n"),
        ("=B3*2", "f"),
        ("=HYPERLINK(1)", "s"),
    ]
    assert (book["List"]["A3"].number_format, book["Cover"]["A1"].value) == ("000", "Spring")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        (" \n\n", "is empty"),
        ("\xd0\xcf\x11\xe0", "old .xls"),
        ("PK\x03\x04", "damaged"),
        ("<html><table>", "neither CSV nor xlsx"),
    ],
)
def test_what_is_no_table_is_named(saved, content, message):
    with pytest.raises(UserError, match=message):
        read_table(saved(content, "latin-1"))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match="Cannot read"):
        read_table(tmp_path / "nothing.csv")
