import csv
from pathlib import Path

from sweeplab.tables.table import CsvFormat, Table


def read_table(path: Path) -> Table:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return Table(path, tuple(map(tuple, csv.reader(file))), 0, CsvFormat())
