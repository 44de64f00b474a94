"""Read a class list, or a course site's gradebook, as a roster."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.roster.columns import header_score, read_columns
from sweeplab.roster.roster import Roster, RosterEntry
from sweeplab.tables import CsvFormat, Table, read_table
from sweeplab.text.notes import Note, note
from sweeplab.text.times import day_comes_first, parse_time

# In the order in which they serve as an entry's id.
_IDENTIFIERS = (
    "student_number",
    "username",
    "canvas_id",
    "moodle_participant",
    "email",
    "submission_id",
)
_NO_VALUE = re.compile(r"[\W_]*|#?N/A|n/a|NULL|null|None|NaN|nan|无")
# Not the two joiners, which some scripts need to spell a name.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_FOOTER = re.compile(
    r"(grand )?(total|sum|count|average|mean|points possible)\b[\W\d]*(students?)?"
    r"|(合计|总计|小计|平均|人数|总人数|共 ?\d|备注|制表).*|.*[:：].*|#.*",
    re.IGNORECASE,
)


def read_roster(path: Path) -> Roster:
    table = read_table(path, header_score)
    site, columns = read_columns(table)
    if not columns.keys() & {*_IDENTIFIERS, "name", "last_name"}:
        raise UserError(
            f"{path} has no column that says who a student is. Its headings seem to be: "
            f"{', '.join(filter(None, table.header))[:200]}. Head one column 'Student ID', "
            "'Username', 'Email', 'Name', '学号' or '姓名'."
        )
    notes = [note("roster.other-sheet", sheet=sheet) for sheet in table.other_sheets]
    entries = _without_repeats(list(_entries(table, site, columns, notes)), table, notes)
    if not entries:
        raise UserError(f"{path} has headings but no students. Check that it is the right file.")
    if "submitted_at" in columns:
        entries = _with_times(entries, table, columns["submitted_at"], notes)
    return Roster(tuple(_with_distinct_ids(entries)), table, site, columns, tuple(notes))


def _entries(
    table: Table, site: str | None, columns: Mapping[str, int], notes: list[Note]
) -> Iterator[RosterEntry]:
    for row in range(table.header_row + 1, len(table.rows)):
        cells = {role: _text(table.cell(row, column)) for role, column in columns.items()}
        if all(cells[role] == _text(table.header[column]) for role, column in columns.items()):
            continue  # the header again, atop a printed page
        _check_quotes(table, row, columns)
        identifiers = {
            key: value
            for key in _IDENTIFIERS
            if (value := _identifier(key, cells.get(key, ""), table, row))
        }
        name, *other_names = _names(cells)
        if site == "canvas" and "canvas_id" not in identifiers:
            continue  # Points Possible, and the posting policy
        if _is_student(name, identifiers):
            student = next(iter(identifiers.values()), name)
            yield RosterEntry(row, student, name, identifiers, other_names=tuple(other_names))
        elif text := " ".join(" ".join(table.rows[row]).split()):
            notes.append(note("roster.skipped-row", row=row + 1, text=_text(text)[:80]))


def _text(cell: str) -> str:
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", " ".join(cell.split()))).strip()
    return "" if _NO_VALUE.fullmatch(text) else text


def _check_quotes(table: Table, row: int, columns: Mapping[str, int]) -> None:
    """An unclosed quote swallows the rows below it, and their students would vanish."""
    if not isinstance(table.format, CsvFormat):
        return
    for column in columns.values():
        if table.format.delimiter in "".join(table.cell(row, column).splitlines()[1:]):
            raise UserError(
                f"{table.path}, row {row + 1}: a quotation mark is never closed, so the rows "
                "below run into this one. Remove it, and save the file again."
            )


def _identifier(key: str, text: str, table: Table, row: int) -> str:
    if key == "submission_id":
        return text
    text = unicodedata.normalize("NFKC", text)
    if key == "moodle_participant":
        return text[len(text.rstrip("0123456789")) :]
    # The ways in which sites and people keep a spreadsheet from taking an id for a number.
    text = re.sub(r"""^="(.*)"$|^['#](?! )""", r"\1", text)
    if re.fullmatch(r"\d[.,]\d+[eE]\+\d+", text):
        raise UserError(
            f"{table.path}, row {row + 1}: a spreadsheet has rounded the id to {text}. "
            "Export the list again, and keep that column as text."
        )
    if re.fullmatch(r"\d{1,3}([,.' ]\d{3})+", text):
        return re.sub(r"\D", "", text)
    return re.sub(r"^(\d+)[.,]00?$", r"\1", text)


def _names(cells: Mapping[str, str]) -> list[str]:
    """The name to show, then the other ways in which a site may write it."""
    whole, first, last = (cells.get(role, "") for role in ("name", "first_name", "last_name"))
    if whole and bool(first) != bool(last) and (first or last) not in whole:
        first, last, whole = first or whole, last or whole, ""  # Name and Surname
    if whole.count(",") == 1 and not (first and last):
        last, first = map(str.strip, whole.split(","))
    orders = [f"{first} {last}".strip(), f"{last} {first}".strip()]
    if re.fullmatch("[\u3400-\u9fff]+", last + first):
        orders = [last + first, first + last]
    return list(dict.fromkeys(filter(None, [whole, *orders]))) or [""]


def _is_student(name: str, identifiers: Mapping[str, str]) -> bool:
    values = [value for key, value in identifiers.items() if key != "submission_id"]
    if not values:
        return bool(name or identifiers) and not _FOOTER.fullmatch(name)
    is_sentence = not name and len(values) == 1 and " " in values[0]
    return not is_sentence and not _FOOTER.fullmatch(values[0])


def _without_repeats(
    entries: Sequence[RosterEntry], table: Table, notes: list[Note]
) -> list[RosterEntry]:
    """A student in two sections is listed twice. Two students with one number are a mistake."""
    first_seen: dict[tuple[str, str], RosterEntry] = {}
    kept = []
    for entry in entries:
        key = next(iter(entry.identifiers), None)
        first = first_seen.setdefault((key, entry.id), entry) if key else entry
        if first is entry:
            kept.append(entry)
        elif first.name == entry.name:
            notes.append(note("roster.repeated-row", row=entry.row + 1, first=first.row + 1))
        else:
            raise UserError(
                f"{table.path}: rows {first.row + 1} and {entry.row + 1} give the id {entry.id} "
                f"to both {first.name} and {entry.name}. Correct one of them."
            )
    return kept


def _with_times(
    entries: Sequence[RosterEntry], table: Table, column: int, notes: list[Note]
) -> list[RosterEntry]:
    texts = [_text(table.cell(entry.row, column)) for entry in entries]
    day_first = day_comes_first(texts)
    timed = []
    for entry, text in zip(entries, texts, strict=True):
        time = parse_time(text, day_first)
        unread = text if time is None and re.search(r"\d", text) else ""
        if unread:
            notes.append(note("roster.unknown-time", row=entry.row + 1, time=text))
        timed.append(replace(entry, submitted_at=time, unread_time=unread))
    return timed


def _with_distinct_ids(entries: Sequence[RosterEntry]) -> Iterator[RosterEntry]:
    counts = Counter(entry.id for entry in entries)
    for entry in entries:
        shared = counts[entry.id] > 1
        yield replace(entry, id=f"{entry.id} (row {entry.row + 1})") if shared else entry
