"""Fill the scores into the instructor's own sheet, and keep every other cell."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sweeplab.export.accounts import comments_column, with_account
from sweeplab.export.cells import defuse
from sweeplab.export.sheet_column import Target
from sweeplab.results import Results, show_score
from sweeplab.roster import RosterEntry
from sweeplab.tables import CsvFormat, cell_name, fill_table, folded
from sweeplab.tables.maxima import NUMBER, number_in
from sweeplab.text.notes import Note, note

_EXCUSED = re.compile(
    r"\W*(exc?|(excused|exempt(ed)?|waived|excluded)\b.*|免[修考做交评]?|豁免|缓考|已豁免)\W*",
    re.IGNORECASE,
)
_NOT_GRADED = ("-", "--", "needs grading", "needs marking", "in progress")  # as the sites write it
_ROUNDING = 0.011


@dataclass(frozen=True)
class Gradebook:
    target: Target
    entries: Mapping[str, RosterEntry]  # by student id

    def entered(self, student: str) -> str:
        return _entered(self.target, self.entries[student].row) if student in self.entries else ""

    def takes(self, student: str) -> bool:
        return student in self.entries and not self.entries[student].excused

    def cell_of(self, student: str) -> str:
        return cell_name(self.entries[student].row, self.target.column)


def with_excusals(target: Target) -> Target:
    entries = tuple(
        replace(entry, excused=bool(_EXCUSED.fullmatch(_entered(target, entry.row))))
        for entry in target.sheet.entries
    )
    return replace(target, sheet=replace(target.sheet, entries=entries))


def fill_sheet(book: Gradebook, results: Results) -> bytes:
    target, table = book.target, book.target.sheet.table
    cells: dict[tuple[int, int], str | float] = {}
    if target.is_new:
        is_csv = isinstance(table.format, CsvFormat)
        cells[table.header_row, target.column] = defuse(target.title) if is_csv else target.title
    comments = comments_column(target.sheet)
    for student in results.students:
        if book.takes(student.id) and student.score is not None:
            row = book.entries[student.id].row
            cells[row, target.column] = _cell(target, student.score, results.max_score)
            if comments is not None and "moodle_group" in student.identifiers:
                written = table.cell(row, comments)
                cells[row, comments] = with_account(written, student, results.language)
    return fill_table(table, cells)


def entered_by_others(
    book: Gradebook, results: Results, uploaded: Mapping[str, Sequence[float]]
) -> dict[str, list[Note]]:
    """A doubt for each cell with a grade that is neither this score nor an earlier one of ours.

    `uploaded` holds the earlier scores, as shares of the maximum.
    """
    doubts = {}
    for student in results.students:
        old = book.entered(student.id)
        is_overridden = any(step.kind == "override" for step in student.adjustments)
        if not old or not book.takes(student.id) or student.score is None or is_overridden:
            continue
        earlier = (share * results.max_score for share in uploaded.get(student.id, ()))
        if book.target.scale.doubt:
            doubts[student.id] = [note("entered.unknown-scale", old=old)]
        elif not any(_holds(book.target, old, s, results) for s in (student.score, *earlier)):
            doubts[student.id] = [note("entered.other-grade", old=old)]
    return doubts


def sheet_notes(book: Gradebook, results: Results) -> list[Note]:
    """A line for each excusal that is kept, and each grade that is replaced."""
    if book.target.scale.doubt:
        return [book.target.scale.doubt]
    notes = []
    for student in results.students:
        if not (old := book.entered(student.id)) or student.score is None:
            continue
        values = {"cell": book.cell_of(student.id), "who": student.label, "old": old}
        if not book.takes(student.id):
            notes.append(note("sheet.excused", **values))
        elif not _holds(book.target, old, student.score, results):
            new = _scaled(book.target, student.score, results.max_score)
            notes.append(note("sheet.replaced", new=show_score(new), **values))
    return notes


def _holds(target: Target, text: str, score: float, results: Results) -> bool:
    """Whether a cell's text is this score, but for a site's rounding."""
    text = text.removesuffix("%") if target.scale.percent_sign else text
    scaled = _scaled(target, score, results.max_score)
    return bool(re.fullmatch(NUMBER, text)) and abs(number_in(text) - scaled) < _ROUNDING


def _entered(target: Target, row: int) -> str:
    text = target.sheet.table.cell(row, target.column)
    return "" if folded(text) in _NOT_GRADED else text


def describe_filling(book: Gradebook, results: Results) -> list[str]:
    target = book.target
    rows = [s for s in results.students if book.takes(s.id) and not s.needs_a_look]
    if target.scale.doubt:
        return [target.scale.doubt.render("en")]
    where = "the new column" if target.is_new else "the column"
    lines = [f'{len(rows)} of {len(results.students)} students are in {where} "{target.title}".']
    if held := len(results.needing_a_look):
        lines.append(f"Left out, because they need a look: {held}.")
    if target.is_new:
        lines.append("To fill a column that the sheet already has, name it with --column.")
    full = show_score(results.max_score)
    if target.scale.percent:
        lines.append(f"It shows percentages, so scores out of {full} were written as percentages.")
    elif target.scale.maximum and results.max_score and target.scale.maximum != results.max_score:
        lines.append(f"Scores out of {full} were scaled to its {show_score(target.scale.maximum)}.")
    above = any((student.score or 0) > results.max_score for student in results.students)
    if above and _is_capped(target):
        lines.append(f"Scores above {full} were cut to full marks, as Moodle would skip them.")
    if target.sheet.site == "moodle":
        lines.append(
            "Moodle skips a row that was graded there after this worksheet was downloaded, as in "
            'an appeal. Download a new worksheet and grade again, or tick "Allow updating records '
            'that have been modified more recently in Moodle than in the spreadsheet".'
        )
    return lines


def _cell(target: Target, score: float, max_score: float) -> str | float:
    score = _scaled(target, score, max_score)
    if not isinstance(target.sheet.table.format, CsvFormat):
        return score / 100 if target.scale.percent_sign else score
    text = show_score(score) + "%" * target.scale.percent_sign
    return text.replace(".", ",") if target.decimal_comma else text


def _scaled(target: Target, score: float, max_score: float) -> float:
    if target.scale.maximum is not None:
        if max_score:
            score = round(score * target.scale.maximum / max_score, 2)
        if _is_capped(target):
            score = min(score, target.scale.maximum)
    return score


def _is_capped(target: Target) -> bool:
    return target.sheet.site == "moodle" and target.scale.maximum is not None
