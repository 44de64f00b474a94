"""Read the sheet of marks that a person gives. A cell in doubt is an error, never a guess."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from sweeplab.errors import UserError, needs_fixing
from sweeplab.roster.cells import FOOTER, fold, identifier, names_in, plain_text
from sweeplab.roster.columns import header_score, read_columns
from sweeplab.roster.marks_label import LABEL_HEADING, MarksLabel
from sweeplab.roster.reading import IDENTIFIERS, NAMES
from sweeplab.tables import CsvFormat, Row, Table, XlsxFormat, cell_name, heading_key, read_tables
from sweeplab.tables.maxima import maxima_in_rows, maximum_in, title_in
from sweeplab.text.notes import Note, note
from sweeplab.text.suggestions import suggest

_NUMBER = r"(\d{1,7}(?:[.,]\d*)?(?:e[+-]\d\d)?|[.,]\d+)"
_MARK = re.compile(rf"'?\+? ?{_NUMBER}(?: ?(?:/|of|out of) ?{_NUMBER})? ?(?:分|pts?\.?|points?)?")
# What a spreadsheet makes of 3/4, in a workbook or in the CSV that it saves.
_DATE_OR_FRACTION = re.compile(r"\d+[-/]\d+[-/]\d+|\d+-[a-z]{3}|\d+月\d+日|.*\(a fraction\)")
# Any other heading, even "Comments (TA)", may be of remarks that the marker meant for themselves.
_FOR_STUDENTS = ("comments", "评语")
_ABOUT_THE_COLUMN = re.compile(
    r"max(imum)?\.?( points| marks?)?|possible points|out of|median|满分|滿分|分值", re.IGNORECASE
)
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


def read_marks(
    path: Path,
    maxima: Mapping[str, float],
    label: MarksLabel | None = None,
    code_page: str | None = None,
) -> MarksSheet:
    """If the sheet says which assignment it is for, that must be the one of `label`."""
    if not maxima:
        raise UserError(
            "--marks needs marks in the assignment, such as marks = { style = 4 }. "
            "Add them to the course file, and name that with --course."
        )

    def score(row: Row) -> int:
        return header_score(row) + sum(_mark_named(cell, maxima) is not None for cell in row)

    table = _sheet_with_marks(read_tables(path, score, code_page), maxima)
    marks = _mark_columns(table, maxima)
    roles = {k: column for k, column in read_columns(table)[1].items() if column not in marks}
    who = {role: column for role, column in roles.items() if role in (*IDENTIFIERS, *NAMES)}
    if not who:
        raise UserError(
            f"{path} has no column that says who a student is. Name one 'id', 'Student ID', "
            "'Username', 'Email', 'Name', '学号' or '姓名'."
        )
    table = table.with_merged_cells_shared(but=who.values())
    headed = {i: fold(plain_text(title)) for i, title in enumerate(table.header)}
    comments = [i for i, title in headed.items() if title in _FOR_STUDENTS]
    labels = [i for i, title in headed.items() if title == fold(LABEL_HEADING)]
    if label:
        _check_label(table, labels, label)
    # The header can stand again atop a printed page.
    body = [row for row in table.body if any(table.cell(row, i) != table.header[i] for i in marks)]
    problems = _other_maxima(table, marks, maxima)
    if problems:
        raise needs_fixing(path, problems, MOST_PROBLEMS)
    rows = [_read_row(table, row, who, marks, comments, maxima, problems) for row in body]
    if problems:
        raise needs_fixing(path, problems, MOST_PROBLEMS)

    notes = table.notes
    used = {i for row in body for i, cell in enumerate(table.rows[row]) if cell.strip()}
    unread = sorted(used - {*marks, *roles.values(), *comments, *labels})
    if unread:
        titles = (table.cell(table.header_row, i) or cell_name(table.header_row, i) for i in unread)
        notes.append(note("marks.unread-columns", columns=", ".join(titles)[:300]))
    return MarksSheet(path, tuple(row for row in rows if row.points or row.comment), tuple(notes))


def _sheet_with_marks(tables: list[Table], maxima: Mapping[str, float]) -> Table:
    """Which sheet of a workbook happened to be open must not choose between two weeks' marks."""

    def has_marks(table: Table) -> bool:
        columns = [i for i, heading in enumerate(table.header) if _mark_named(heading, maxima)]
        return any(table.cell(row, column) for row in table.body for column in columns)

    filled = [table for table in tables if has_marks(table)]
    if len(filled) > 1:
        names = [each.format.sheet for each in filled if isinstance(each.format, XlsxFormat)]
        raise UserError(
            f"{tables[0].path} has marks on several sheets: {', '.join(names)}. Put this "
            "assignment's marks on one sheet, and hide or delete the others."
        )
    return (filled or tables)[0]


def _check_label(table: Table, columns: list[int], label: MarksLabel) -> None:
    for row, column in product(table.body, columns):
        text = plain_text(table.cell(row, column))
        if text and text != table.header[column] and not label.fits(text):
            raise UserError(
                f"{table.path} is the marks sheet of another assignment: {cell_name(row, column)} "
                f'says "{text[:200]}", and this is "{label}". Give this assignment\'s sheet. If '
                f'these are the right marks, delete the column "{LABEL_HEADING}".'
            )


def _other_maxima(table: Table, marks: Mapping[int, str], maxima: Mapping[str, float]) -> list[str]:
    problems = []
    for column, mark in marks.items():
        stated, heading = maxima_in_rows(table, column), table.header[column]
        if fold(heading) != fold(mark) and (most := maximum_in(heading)) is not None:
            stated[cell_name(table.header_row, column)] = most
        problems += [
            f"{cell} says that {mark} is out of {most:g}, and the course file says "
            f"{maxima[mark]:g}. Correct the one that is wrong, and check the marks."
            for cell, most in stated.items()
            if most != maxima[mark]
        ]
    return problems


def _mark_named(heading: str, maxima: Mapping[str, float]) -> str | None:
    """Also from `Style (out of 4)` and `style /4`."""
    by_key = {heading_key(mark): mark for mark in maxima}
    return by_key.get(heading_key(heading)) or by_key.get(heading_key(title_in(heading)))


def _mark_columns(table: Table, maxima: Mapping[str, float]) -> dict[int, str]:
    columns: dict[int, str] = {}
    for column, heading in enumerate(table.header):
        if mark := _mark_named(heading, maxima):
            if mark in columns.values():
                cell = cell_name(table.header_row, column)
                raise UserError(f"{table.path}: {cell} is a second column for {mark}. Keep one.")
            columns[column] = mark
    if not columns:
        first = next(iter(maxima))
        raise UserError(
            f"{table.path} has no column for {', '.join(maxima)}.{suggest(first, table.header)} "
            "Use each mark's name as a heading, as in the blank sheet that `grade` writes."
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
    table.check_cells(row, [*who.values(), *marks])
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
                # A row of totals may hold anything. One of maxima shows what marks are out of.
                if not found.is_summary or fold(found.who) in ("max", "maximum"):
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
    if _DATE_OR_FRACTION.fullmatch(fold(text)):
        raise ValueError(
            "is not a mark: a spreadsheet takes 3/4 for a date or a fraction. Set the cell's "
            "format to General, and type the points alone"
        )
    if not found:
        raise ValueError(f"is not a mark. Write a number from 0 to {most:g}, or leave it blank")
    points, out_of = (float(each.replace(",", ".")) if each else most for each in found.groups())
    if out_of != most:
        raise ValueError(f"is not out of {most:g}. Use that maximum")
    if round(points, 2) > most:
        raise ValueError(f"is above its maximum of {most:g}. Correct it, or raise the maximum")
    return round(points, 2)
