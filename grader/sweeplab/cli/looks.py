"""What `sweeplab grade` prints about the students who are in no upload."""

from pathlib import Path

from sweeplab.cli.console import say, say_wrapped
from sweeplab.reports.doubts import DoubtGroup, doubt_groups, waiting_for_marks
from sweeplab.results import Results, StudentResult
from sweeplab.text.display import listed, one_line
from sweeplab.text.notes import Language, translate

_MOST_REASONS = 10  # of one group; the class page has them all
_MOST_IN_A_LINE = 40


def list_looks(results: Results, course: Path | None) -> None:
    language, held = results.language, results.needing_a_look
    if not held:
        return
    say()
    say_wrapped(translate(language, "look.held", count=len(held), size=len(results.students)))
    groups = doubt_groups(results)
    last_with_line = {group.accept_line: group for group in groups}
    for group in groups:
        _list_group(group, results)
        if group.accept_line and last_with_line[group.accept_line] is group:
            _offer_accepting(group, language)
    if waiting := waiting_for_marks(results):
        say()
        say_wrapped(translate(language, "look.marks", who=_who(waiting), count=len(waiting)), 2)
    if any(group.accept_line for group in groups):
        key = "look.where" if course else "look.no-course"
        say()
        say_wrapped(translate(language, key, file=course, assignment=results.assignment))


def _list_group(group: DoubtGroup, results: Results) -> None:
    language = results.language
    say()
    for text, students in group.reasons[:_MOST_REASONS]:
        say_wrapped(f"{_who(students)}: {text}", 2)
    if (rest := len(group.reasons) - _MOST_REASONS) > 0:
        say_wrapped(translate(language, "look.more", count=rest), 2)
    say_wrapped(translate(language, "look.what-to-do", remedy=group.remedy), 4)


def _offer_accepting(group: DoubtGroup, language: Language) -> None:
    if len(group.students) > _MOST_IN_A_LINE:
        say_wrapped(translate(language, "look.line-on-page"), 4)
    else:
        say_wrapped(translate(language, "look.or-accept"), 4)
        say(f"    {one_line(group.accept_line)}")


def _who(students: list[StudentResult]) -> str:
    return listed(each.label for each in students)
