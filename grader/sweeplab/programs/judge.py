"""Judging a whole program: build it, and have the kit's player play it."""

import json
from dataclasses import asdict, dataclass, replace

from sweeplab.compiling.built_kit import BuiltKit
from sweeplab.errors import GraderFault
from sweeplab.judging.base import BaseJudge, Baseline, Finding, finding_after
from sweeplab.judging.referee import RefereeRun, Report, parse_report, tidied
from sweeplab.kit import Stage
from sweeplab.programs.building import Built, build, built_plainly
from sweeplab.programs.files import Program, lay_out
from sweeplab.sandbox.base import Sandbox
from sweeplab.sandbox.job import Budget, Job, Outcome
from sweeplab.submission import SourceFile
from sweeplab.text.notes import Note, note
from sweeplab.verdict import StageVerdict

# The course limits one answer. These bound all the games together.
_CPU_PER_PROGRAM = 90
_WALL_PER_PROGRAM = 180
_STATUS_OF_NO_CREDIT = 64
_ROUNDING = 0.51
_NOT_BUILT = note("program.not-built")
_WORKS_BY_LUCK = note("program.works-by-luck")
_UNPLAYED = {
    "not-played": note("program.not-played"),
    "partly-played": note("program.partly-played"),
    "area-not-played": note("program.area-not-played"),
    "no-next-round": note("program.no-next-round"),
}
# A job's inputs cannot be run as they are. `exec` leaves the player's exit status as the job's.
_START = 'cp program.bin played-program && chmod +x played-program && exec "$@"'


@dataclass(frozen=True)
class ProgramJudge(BaseJudge):
    built_kit: BuiltKit
    sandbox: Sandbox

    def set_baseline(self) -> Baseline:
        paths = self.built_kit.kit.reference_files(self.stage)
        texts = {path.name: path.read_text(encoding="utf-8") for path in paths}
        built = build(Program(texts, {}), self.built_kit, self.sandbox, self.settings.limits)
        # The reference plays the kit's own game, whatever the course's is.
        own = next(each for each in self.built_kit.kit.stages if each.id == self.stage.id)
        return Baseline(self._passed(self._play(built, replace(self.stage, rules=own.rules))), "")

    def check_machine(self) -> None:
        self.set_baseline()

    def missing(self) -> StageVerdict:
        return self.plain_verdict("missing", note("program.missing"))

    def judge(self, file: SourceFile, baseline: Baseline) -> Finding:
        finding = self._judge(lay_out(file)) if file.text or file.includes else self._not_started()
        verdict = replace(finding.verdict, checks_total=len(baseline.report.checks))
        return replace(finding, verdict=self._with_criteria(verdict, baseline))

    def _not_started(self) -> Finding:
        return Finding(self.plain_verdict("not_started", note("program.missing")))

    def _judge(self, program: Program) -> Finding:
        built = build(program, self.built_kit, self.sandbox, self.settings.limits)
        if built.outcome.hit_a_limit:
            finding = self._past_compile_limit(built.outcome)
            return replace(finding, verdict=replace(finding.verdict, concerns=(_NOT_BUILT,)))
        finding = self._judge_built(built, program)
        if _was_played(finding):
            return finding
        plain = built_plainly(built, self.built_kit, self.sandbox, self.settings.limits)
        second = plain and self._judge_built(plain, program)
        if not second or not _was_played(second):
            return finding
        verdict = replace(second.verdict, concerns=(*second.verdict.concerns, _WORKS_BY_LUCK))
        return replace(second, verdict=verdict)

    def _judge_built(self, built: Built, program: Program) -> Finding:
        run = self._play(built, self.stage)
        report = run.report
        if report is None and built.program is None:  # no student code ran
            raise GraderFault(f"The player could not explain an error. {run.account}")
        if report is None:
            finding = self._without_report(run, note("program.no-report"))
            concerns = finding.verdict.concerns or (_UNPLAYED["not-played"],)
            return replace(finding, verdict=replace(finding.verdict, concerns=concerns))
        verdict = replace(
            self._earned(report),
            mistakes=report.mistakes,
            feedback=report.feedback,
            picture=report.picture,
            notes=(*built.attempt.notes, *_on_windows(built)),
            concerns=(*built.attempt.concerns, *_doubts(report)),
            lines=report.lines,
            lines_file=program.keys.get(report.lines_file, ""),
            review=tuple(
                replace(tip, file=program.keys.get(tip.file, tip.file)) for tip in report.review
            ),
        )
        killed = "Killed" in built.log  # as by a system short of memory
        return finding_after(run.outcome, verdict, timed_out=run.timed_out, odd=killed)

    def _play(self, built: Built, stage: Stage) -> RefereeRun:
        limits, kit, program = self.settings.limits, self.built_kit, built.attempt.program
        player = kit.build / "player"
        command = [
            *("/bin/sh", "-c", _START, "sh", str(player), "--kit", str(kit.source)),
            *("--stage", self.stage.id, "--work", ".", "--language", self.settings.language),
            *("--compile-log", "compile.log", "--no-marks"),
            *("--facts", "facts.json", "--characters", "characters.txt"),
            *("--cpu-seconds", str(limits.cpu_seconds), "--memory-mb", str(limits.memory_mb)),
            *(word for name in program.parts for word in ("--source", name)),
            *(("--mismatch",) if built.attempt.has_mismatch else ()),
            *(("--program", "./played-program") if built.program else ()),
        ]
        inputs = {name: text.encode(errors="replace") for name, text in program.texts.items()}
        inputs |= {"compile.log": built.log.encode(), "program.bin": built.program or b""}
        inputs |= {"facts.json": _facts(stage), "characters.txt": program.characters()}
        scale = max(limits.cpu_seconds, 1)
        budget = Budget(_CPU_PER_PROGRAM * scale, _WALL_PER_PROGRAM * scale, limits.memory_mb)
        reads = (kit.source / "stages", player)
        outcome = self.sandbox.run(Job(tuple(command), budget, inputs, (), reads, kit.hidden))
        report = believed_report(outcome, self.stage)
        return RefereeRun(report and tidied(report, kit, self.sandbox), outcome)


def _facts(stage: Stage) -> bytes:
    """What the player needs of a stage.json."""
    criteria = [asdict(each) for each in stage.criteria]
    facts = {"points": stage.points, "rules": stage.rules, "criteria": criteria}
    return json.dumps(facts, ensure_ascii=False).encode()


def _on_windows(built: Built) -> tuple[Note, ...]:
    """The compiler's error may then be about a name that is right on the student's computer."""
    uses_it = any("<windows.h>" in text.lower() for text in built.attempt.program.texts.values())
    return (note("program.windows"),) if uses_it and built.program is None else ()


def _was_played(finding: Finding) -> bool:
    unplayed = {_UNPLAYED["not-played"], _UNPLAYED["partly-played"]}
    return unplayed.isdisjoint(finding.verdict.concerns)


def _doubts(report: Report) -> tuple[Note, ...]:
    """A program that could not be built or played may be right all the same."""
    if report.status == "compile_error":
        return (_NOT_BUILT,)
    return tuple(doubt for name, doubt in _UNPLAYED.items() if name in report.notes)


def believed_report(outcome: Outcome, stage: Stage) -> Report | None:
    """The player's exit status repeats the sum of the credits, and no student code can write it."""
    report = parse_report(outcome.output)
    if report is None:
        return None
    if report.criteria and [each.id for each in report.criteria] != [c.id for c in stage.criteria]:
        return None
    tenths = 10 * sum(each.credit for each in report.criteria)
    if outcome.code is None or abs(outcome.code - _STATUS_OF_NO_CREDIT - tenths) > _ROUNDING:
        return None
    weighed = zip(report.criteria, stage.criteria, strict=False)
    criteria = tuple(each.model_copy(update={"weight": own.weight}) for each, own in weighed)
    return report.model_copy(update={"criteria": criteria})
