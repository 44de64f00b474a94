"""Read the sheet of marks that a person gives. A cell in doubt is an error, never a guess."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sweeplab.errors import UserError, needs_mending
from sweeplab.roster.cells import FOOTER, fold, identifier, names_in, plain_text
from sweeplab.roster.columns import header_score, read_columns
from sweeplab.roster.reading import IDENTIFIERS, NAMES
from sweeplab.tables import CsvFormat, Row, Table, cell_name, heading_key, read_table
from sweeplab.text.notes import Note, note
from sweeplab.text.suggestions import suggest

_NUMBER = r"(\d{1,7}(?:[.,]\d*)?(?:e[+-]\d\d)?|[.,]\d+)"
_MARK = re.compile(rf"'?\+? ?{_NUMBER}(?: ?(?:/|of|out of) ?{_NUMBER})? ?(?:分|pts?\.?|points?)?")
_MAXIMUM_IN_HEADING = re.compile(r" ?([(\[].*|/ ?\d.*)")
# Not "notes" or 备注, which the marker may have meant for themselves.
_COMMENT = re.compile("(?<!private)(comment|feedback)|评语|评论|反馈")
_ABOUT_THE_COLUMN = re.compile(r"max(imum)?\.?( points)?|out of|median|满分", re.IGNORECASE)
MOST_PROBLEMS = 10


@dataclass(frozen=True)
class MarksRow:
    cell: str  # the one that names the student
    ids: Mapping[str, tuple[str, ...]]  # by kind, as typed and as cleaned
    names: tuple[str, ...]
    points: Mapping[str, float]  # by mark, without those left blank
    cells: Mapping[str, str]  # where each of them stands
    comment: str

    @property
    def who(self) -> str:
        return " ".join(dict.fromkeys([*(each[0] for each in self.ids.values()), *self.names[:1]]))

    @property
    def is_summary(self) -> bool:
        return bool(FOOTER.fullmatch(self.who) or _ABOUT_THE_COLUMN.fullmatch(self.who))


@dataclass(frozen=True)
class MarksSheet:
    path: Path
    rows: tuple[MarksRow, ...]  # in which something was entered
    notes: tuple[Note, ...] = ()


def read_marks(path: Path, maxima: Mapping[str, float]) -> MarksSheet:
    if not maxima:
        raise UserError(
            "--marks needs marks in the assignment, such as marks = { style = 4 }. "
            "Add them to the course file, and name that with --course."
        )

    def score(row: Row) -> int:
        return header_score(row) + sum(_mark_named(cell, maxima) is not None for cell in row)

    table = read_table(path, score)
    marks = _mark_columns(table, maxima)
    roles = {k: column for k, column in read_columns(table)[1].items() if column not in marks}
    who = {role: column for role, column in roles.items() if role in (*IDENTIFIERS, *NAMES)}
    if not who:
        raise UserError(
            f"{path} has no column that says who a student is. Head one 'id', 'Student ID', "
            "'Username', 'Email', 'Name', '学号' or '姓名'."
        )
    table = table.with_merged_cells_shared(but=who.values())
    others = [i for i in range(max(map(len, table.rows))) if i not in {*marks, *roles.values()}]
    comments = [i for i in others if _COMMENT.search(heading_key(table.cell(table.header_row, i)))]
    body = [
        row
        for row in range(table.header_row + 1, len(table.rows))
        # The header can stand again atop a printed page.
        if any(table.cell(row, column) != table.header[column] for column in marks)
    ]
    problems: list[str] = []
    rows = [_read_row(table, row, who, marks, comments, maxima, problems) for row in body]
    if problems:
        raise needs_mending(path, problems, MOST_PROBLEMS)

    notes = [note("marks.other-sheet", sheet=sheet) for sheet in table.other_sheets]
    unread = [i for i in others if i not in comments and any(table.cell(row, i) for row in body)]
    if unread:
        titles = (table.cell(table.header_row, i) or cell_name(table.header_row, i) for i in unread)
        notes.append(note("marks.other-columns", columns=", ".join(titles)[:300]))
    return MarksSheet(path, tuple(row for row in rows if row.points or row.comment), tuple(notes))


def _mark_named(heading: str, maxima: Mapping[str, float]) -> str | None:
    """Also from `Style (out of 4)` and `style /4`."""
    by_key = {heading_key(mark): mark for mark in maxima}
    bare = _MAXIMUM_IN_HEADING.sub("", fold(heading[:200]))
    return by_key.get(heading_key(heading)) or by_key.get(heading_key(bare))


def _mark_columns(table: Table, maxima: Mapping[str, float]) -> dict[int, str]:
    columns: dict[int, str] = {}
    for column, heading in enumerate(table.header):
        if mark := _mark_named(heading, maxima):
            if mark in columns.values():
                cell = cell_name(table.header_row, column)
                raise UserError(f"{table.path}: {cell} heads a second column for {mark}. Keep one.")
            columns[column] = mark
    if not columns:
        first = next(iter(maxima))
        raise UserError(
            f"{table.path} has no column for {', '.join(maxima)}.{suggest(first, table.header)} "
            "Head a column with each mark's name, as in the blank sheet that `grade` writes."
        )
    return columns


def _read_row(
    table: Table,
    row: int,
    who: Mapping[str, int],
    marks: Mapping[int, str],
    comments: list[int],
    maxima: Mapping[str, float],
    problems: list[str],
) -> MarksRow:
    table.check_quotes(row, [*who.values(), *marks])
    texts = {role: plain_text(table.cell(row, column)) for role, column in who.items()}
    points: dict[str, float] = {}
    found = MarksRow(
        cell=cell_name(row, min(who.values())),
        ids={
            kind: (texts[kind], identifier(kind, texts[kind], table, row))
            for kind in IDENTIFIERS
            if texts.get(kind)
        },
        names=tuple(filter(None, names_in(texts))),
        points=points,
        cells={mark: cell_name(row, column) for column, mark in marks.items()},
        comment="\n".join(
            filter(None, ("\n".join(table.cell(row, i).splitlines()) for i in comments))
        ),
    )
    if _is_shifted(table, row, found.comment):
        problems.append(
            f"Row {row + 1} has more cells than the heading row. Put quotes around a comment or "
            'a mark that holds a comma, as in "3,5".'
        )
        return found
    for column, mark in marks.items():
        if text := plain_text(table.cell(row, column)):
            try:
                points[mark] = _points(text, maxima[mark])
            except ValueError as error:
                if not found.is_summary:
                    problems.append(f'{found.cells[mark]}: "{text[:40]}" for {mark} {error}.')
    return found


def _is_shifted(table: Table, row: int, comment: str) -> bool:
    """A decimal comma without quotes moves every later mark one column on."""
    extra = table.rows[row][len(table.header) :]
    if not isinstance(table.format, CsvFormat) or not extra:
        return False
    return any(cell.strip() for cell in extra) or comment.isdecimal()


def _points(text: str, most: float) -> float:
    found = _MARK.fullmatch(fold(text))
    if not found:
        raise ValueError(f"is not a mark. Write a number from 0 to {most:g}, or leave it blank")
    points, out_of = (float(each.replace(",", ".")) if each else most for each in found.groups())
    if out_of != most:
        raise ValueError(f"is not out of {most:g}. Write the mark out of that")
    if round(points, 2) > most:
        raise ValueError(f"is above its maximum of {most:g}. Correct it, or raise the maximum")
    return round(points, 2)
