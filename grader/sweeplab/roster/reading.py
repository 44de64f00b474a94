from pathlib import Path

from sweeplab.roster.roster import Roster, RosterEntry
from sweeplab.tables import read_table


def read_roster(path: Path) -> Roster:
    table = read_table(path)
    entries = tuple(
        RosterEntry(row, cells[0], cells[1], {"student_number": cells[0]})
        for row, cells in enumerate(table.rows)
        if row > table.header_row
    )
    return Roster(entries, table, None, {"student_number": 0, "name": 1})
