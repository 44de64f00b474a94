"""Turn course.toml into a Course that has been checked against the kit."""

from collections.abc import Container, Mapping
from datetime import datetime
from pathlib import Path
from typing import TypeVar
from zoneinfo import available_timezones

from pydantic import ValidationError

from sweeplab.course.model import FORMAT, Assignment, Course, Override, Table
from sweeplab.course.problems import describe, key_path
from sweeplab.course.selection import find_stage
from sweeplab.course.toml_file import read_toml
from sweeplab.errors import UserError, needs_fixing
from sweeplab.kit import Kit
from sweeplab.tables import heading_key
from sweeplab.text.suggestions import suggest

DEFAULT_TITLE = "Minesweeper"
DEFAULT_ASSIGNMENT = "minesweeper"
_OTHER_COLUMNS = (
    *("", "id", "name", "comment", "comments", "score", "maxscore", "status", "group"),
    *("warnings", "late", "override", "dayslate", "studentnumber"),
)
Value = TypeVar("Value")
AnyTable = TypeVar("AnyTable", bound=Table)


def default_course(kit: Kit) -> Course:
    """What applies without a course file: every stage, its own points, the public boards."""
    assignment = Assignment(
        title=DEFAULT_TITLE,
        gradebook_column=DEFAULT_TITLE,
        stages={stage.id: stage.points for stage in kit.default_stages},
    )
    return Course(format=1, assignments={DEFAULT_ASSIGNMENT: assignment})


def load_course(path: Path | None, kit: Kit) -> Course:
    if path is None:
        return default_course(kit)
    data = read_toml(path)
    if "format" not in data:
        raise needs_fixing(path, [f"format is missing. Make `format = {FORMAT}` the first line."])
    if isinstance(data["format"], int) and data["format"] > FORMAT:
        raise UserError(
            f"{path} has format {data['format']}, and this Sweeplab reads format {FORMAT}. "
            "Install a newer Sweeplab."
        )
    try:
        course = Course.model_validate(data)
    except ValidationError as error:
        raise needs_fixing(path, describe(error)) from None

    resolver = _Resolver(course, kit)
    resolver.check_zone(course.timezone, "timezone")
    resolver.check_kept_back()
    assignments = {name: resolver.assignment(name) for name in course.assignments}
    if resolver.problems:
        raise needs_fixing(path, resolver.problems)
    return course.model_copy(update={"assignments": assignments})


class _Resolver:
    """Fills in what an assignment leaves unsaid, and collects every problem on the way."""

    def __init__(self, course: Course, kit: Kit) -> None:
        self.course = course
        self.kit = kit
        self.problems: list[str] = []

    def assignment(self, name: str) -> Assignment:
        given, where = self.course.assignments[name], key_path(("assignments", name))
        self.check_zone(given.timezone, f"{where}.timezone")
        stages = self._points(given.stages, f"{where}.stages")
        extra = self._points(given.extra_credit, f"{where}.extra_credit")
        for stage_id in sorted(stages.keys() & extra.keys()):
            self.problems.append(f"{where}.extra_credit.{stage_id} is under stages too. Keep one.")
        filled = given.model_copy(
            update={
                "title": given.title or name,
                "gradebook_column": given.gradebook_column or given.title or name,
                "timezone": given.timezone or self.course.timezone,
                "stages": stages,
                "extra_credit": extra,
                "criteria": self._weights(given.criteria, stages | extra, f"{where}.criteria"),
                "marks": self._marks(given.marks, f"{where}.marks"),
                "attempt": given.attempt or self.course.attempt,
                "late": _inherit(self.course.late, given.late),
                "warnings": _inherit(self.course.warnings, given.warnings),
            }
        )
        return filled.model_copy(
            update={
                "due": filled.due and self._zoned(filled, filled.due, f"{where}.due"),
                "extensions": self._dates(filled, filled.extensions, f"{where}.extensions"),
                "handed_in": self._dates(filled, filled.handed_in, f"{where}.handed_in"),
                "overrides": {
                    student: self._override(filled, how, f"{where}.overrides.{key_path([student])}")
                    for student, how in filled.overrides.items()
                },
            }
        )

    def check_zone(self, zone: str | None, where: str) -> None:
        if zone is not None and zone not in available_timezones():
            hint = suggest(zone, available_timezones()) or ' Write a name such as "Asia/Shanghai".'
            self.problems.append(f'{where} "{zone}" is not a time zone.{hint}')

    def check_kept_back(self) -> None:
        kept = self.course.handout.keep_back
        if not kept:
            return
        bugs = self.kit.bugs()
        for name in kept:
            if name not in bugs:
                known = ", ".join(bugs)
                self.problems.append(f'handout.keep_back "{name}" is not a bug. The bugs: {known}.')
        if set(kept) >= bugs.keys():
            self.problems.append("handout.keep_back names every bug. Leave students at least one.")

    def _dates(
        self, assignment: Assignment, dates: Mapping[str, datetime], where: str
    ) -> dict[str, datetime]:
        return {
            student: self._zoned(assignment, moment, f"{where}.{key_path([student])}")
            for student, moment in dates.items()
        }

    def _zoned(self, assignment: Assignment, moment: datetime, where: str) -> datetime:
        if self.problems:  # among them may be the zone's name
            return moment
        zoned = assignment.with_zone(moment)
        if zoned.tzinfo is None:
            self.problems.append(
                f'{where} has no time zone. Set timezone = "Asia/Shanghai" (or yours) near the '
                "top of the file, or end the time with an offset such as +08:00."
            )
        return zoned

    def _points(self, points: Mapping[str, float], where: str) -> dict[str, float]:
        return {key: round(value, 2) for key, value in self._by_stage_id(points, where).items()}

    def _marks(self, marks: Mapping[str, float], where: str) -> dict[str, float]:
        taken = set(_OTHER_COLUMNS)
        for name in marks:
            if (key := heading_key(name)) in taken:
                self.problems.append(
                    f"{where}.{key_path([name])} looks like another column of the "
                    "marks sheet or the gradebook. Give it another name."
                )
            taken.add(key)
        return {name: round(most, 2) for name, most in marks.items()}

    def _weights(
        self, given: Mapping[str, dict[str, float]], graded: Container[str], where: str
    ) -> dict[str, dict[str, float]]:
        weights = self._by_stage_id(given, where)
        for stage in (stage for stage in self.kit.stages if stage.id in weights):
            label, own = f"{where}.{stage.id}", weights[stage.id]
            known = {criterion.id: criterion.weight for criterion in stage.criteria}
            if stage.id not in graded:
                self.problems.append(f"{label} is not in this assignment.")
            elif unknown := [key for key in own if key not in known]:
                self.problems += [
                    f"{label}.{key_path([key])} is not a criterion.{suggest(key, known)} "
                    f"This stage has: {', '.join(known)}."
                    for key in unknown
                ]
            elif not any((known | own).values()):
                self.problems.append(
                    f"{label} gives every criterion the weight 0. Raise at least one."
                )
        return weights

    def _by_stage_id(self, table: Mapping[str, Value], where: str) -> dict[str, Value]:
        resolved: dict[str, Value] = {}
        for key, value in table.items():
            stage, label = find_stage(key, self.kit.stages), f"{where}.{key_path([key])}"
            if stage is None:
                ids = [stage.id for stage in self.kit.stages]
                hint = suggest(key, ids) or f" The stages: {', '.join(ids)}."
                self.problems.append(f"{label} is not a stage.{hint}")
            elif stage.id in resolved:
                self.problems.append(f"{label} names {stage.id} a second time. Keep one.")
            else:
                resolved[stage.id] = value
        return dict(sorted(resolved.items()))

    def _override(self, assignment: Assignment, override: Override, where: str) -> Override:
        stages = self._points(override.stages, f"{where}.stages")
        for stage_id, score in stages.items():
            worth = assignment.points.get(stage_id)
            if worth is None:
                self.problems.append(f"{where}.stages.{stage_id} is not in this assignment.")
            elif score > worth:
                self.problems.append(f"{where}.stages.{stage_id} must be at most {worth:g}.")
        most = assignment.highest_score
        if override.score is not None and override.score > most:
            self.problems.append(f"{where}.score must be at most {most:g}. For a bonus use adjust.")
        return override.model_copy(update={"stages": stages})


def _inherit(course_rule: AnyTable, own_rule: AnyTable) -> AnyTable:
    return course_rule.model_copy(update=own_rule.model_dump(exclude_unset=True))
