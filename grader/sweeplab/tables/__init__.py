"""Read CSV and xlsx files as people save them, and fill cells in."""

from sweeplab.tables.reading import read_table, read_tables
from sweeplab.tables.table import CsvFormat, Row, Table, XlsxFormat, cell_name, folded, heading_key
from sweeplab.tables.writing import fill_table

__all__ = [
    "CsvFormat",
    "Row",
    "Table",
    "XlsxFormat",
    "cell_name",
    "fill_table",
    "folded",
    "heading_key",
    "read_table",
    "read_tables",
]
