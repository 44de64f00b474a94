import pytest
from openpyxl import Workbook

from sweeplab.roster import read_roster


@pytest.fixture
def saved(tmp_path):
    def saved(text, encoding="utf-8"):
        (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
        return tmp_path / "roster.csv"

    return saved


@pytest.fixture
def roster_of(saved):
    return lambda *lines: read_roster(saved("\n".join(lines)))


@pytest.fixture
def workbook(tmp_path):
    def workbook(sheets, formats=()):
        book = Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        for cell, number_format in dict(formats).items():
            sheet[cell].number_format = number_format
        book.save(tmp_path / "roster.xlsx")
        return tmp_path / "roster.xlsx"

    return workbook
