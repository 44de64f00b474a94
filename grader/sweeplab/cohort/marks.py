"""Find the student whom each row of the marks sheet means."""

from collections import defaultdict
from collections.abc import Sequence

from sweeplab.errors import needs_fixing
from sweeplab.roster import MarksSheet, RosterEntry
from sweeplab.roster.cells import fold, name_key
from sweeplab.roster.marks import MOST_PROBLEMS, MarksRow
from sweeplab.submission import GivenMarks, Submission
from sweeplab.text.notes import Note, note

Person = Submission | RosterEntry


def bind_marks(
    sheet: MarksSheet, people: Sequence[Person]
) -> tuple[dict[str, GivenMarks], list[Note]]:
    """By student id. A student may have several rows, as when two people mark, if they agree."""
    finder, notes = _Finder(people), list(sheet.notes)
    problems: list[str] = []
    given: dict[str, dict[str, tuple[float, str]]] = defaultdict(dict)
    comments: dict[str, dict[str, None]] = defaultdict(dict)
    for row in sheet.rows:
        try:
            student = finder.find(row)
        except LookupError as error:
            if row.is_summary:
                notes.append(note("marks.skipped-row", cell=row.cell, text=row.who[:80]))
            else:
                cells = ", ".join(row.cells[mark] for mark in row.points)
                where = f" (marks in {cells})" if cells else ""
                problems.append(f'{row.cell}: "{row.who[:80]}"{where} {error}.')
            continue
        comments[student][row.comment] = None
        for mark, points in row.points.items():
            first, cell = given[student].setdefault(mark, (points, row.cells[mark]))
            if first != points:
                problems.append(
                    f"{cell} and {row.cells[mark]} give {student} two marks for {mark}. Keep one."
                )
    if problems:
        raise needs_fixing(sheet.path, problems, MOST_PROBLEMS)
    return {
        student: GivenMarks(
            {mark: points for mark, (points, _) in given[student].items()},
            "\n".join(filter(None, texts)),
        )
        for student, texts in comments.items()
    }, notes


class _Finder:
    def __init__(self, people: Sequence[Person]) -> None:
        self._people = {person.id: person for person in people}
        self._index: dict[tuple[str, str], set[str]] = defaultdict(set)
        for person in people:
            for alias in (person.id, *person.identifiers.values()):
                self._index["id", fold(alias)].add(person.id)
                if alias.isdecimal():  # a spreadsheet drops leading zeros
                    self._index["unpadded", alias.lstrip("0")].add(person.id)
            self._index["name", name_key(person.name)].add(person.id)

    def find(self, row: MarksRow) -> str:
        """Raises LookupError with what is wrong, and the next step."""
        texts = [text for each in row.ids.values() for text in each]
        named = self._first("name", [name_key(name) for name in row.names])
        found = (
            {text for text in texts if text in self._people}
            or self._first("id", [fold(text) for text in texts])
            or self._first("unpadded", [text.lstrip("0") for text in texts])
        )
        addressed = self._first("id", [fold(text) for text in row.ids.get("email", ())])
        if found and addressed:
            found = found & addressed
            if not found:
                raise LookupError("has one student's id and another's address. Correct one of them")
        if found and named:
            found = found & named
            if not found:
                raise LookupError("has one student's id and another's name. Correct one of them")
        elif not texts or (len(named) == 1 and self._has_no_id(min(named))):
            found = found or named or self._first("id", [fold(name) for name in row.names])
        if len(found) > 1:
            raise LookupError("matches several students. Give the id from the class page")
        if not found:
            raise LookupError(
                "is not in the class. Give the id from the class page, or add --roster for one who "
                "handed in nothing"
            )
        return min(found)

    def _has_no_id(self, student: str) -> bool:
        """Then the sheet's id contradicts nothing, and the name decides."""
        return not self._people[student].identifiers.keys() & {"student_number", "username"}

    def _first(self, kind: str, keys: Sequence[str]) -> set[str]:
        return next((self._index[kind, k] for k in keys if k and (kind, k) in self._index), set())
