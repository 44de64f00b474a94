"""Judging one file for one stage: compile it, run it, and decide whose fault a failure is."""

import textwrap
from collections.abc import Collection
from dataclasses import dataclass, replace

from sweeplab.compiling.module import Built, ModuleBuilder
from sweeplab.errors import GraderFault
from sweeplab.judging.credit import credit, verified_checks
from sweeplab.judging.referee import Referee, RefereeRun, Report
from sweeplab.kit import Stage
from sweeplab.sandbox.job import Outcome
from sweeplab.text.notes import Note, note
from sweeplab.verdict import Settings, StageVerdict, Status

_WIDTH = 78


@dataclass(frozen=True)
class Baseline:
    """What the reference did with this course's boards."""

    report: Report
    answers: bytes


@dataclass(frozen=True)
class Finding:
    verdict: StageVerdict
    doubtful: bool = False  # other work on the machine could have caused it
    starved: bool = False  # it ran out of time while waiting for a CPU


def _after(
    outcome: Outcome, verdict: StageVerdict, *, timed_out: bool, odd: bool = False
) -> Finding:
    return Finding(verdict, timed_out or odd, timed_out and outcome.starved)


@dataclass(frozen=True)
class Judge:
    stage: Stage
    settings: Settings
    builder: ModuleBuilder
    referee: Referee
    reference_text: str
    known_mistakes: Collection[str]

    def set_baseline(self) -> Baseline:
        """Put the reference through all that a student's file goes through."""
        module = self._reference_module()
        recorded = self.referee.record(self.reference_text, module)
        baseline = Baseline(self._passed(recorded), recorded.answers)
        self._confirm(baseline, module)
        return baseline

    def check_machine(self, baseline: Baseline) -> None:
        """Raise GraderFault unless the reference earns full marks at this moment."""
        self._confirm(baseline, self._reference_module())

    def judge(self, text: str, baseline: Baseline) -> Finding:
        built = self.builder.build_or_recall(text)
        if built.module is None:
            finding = self._not_compiled(text, built)
        else:
            finding = self._run(text, built, built.module, baseline)
        verdict = replace(
            finding.verdict,
            checks_total=len(baseline.report.checks),
            notes=built.notes + finding.verdict.notes,
        )
        return replace(finding, verdict=verdict)

    def plain_verdict(self, status: Status, reason: Note) -> StageVerdict:
        return StageVerdict(self.stage.id, status, feedback=self._say(reason))

    def _not_compiled(self, text: str, built: Built) -> Finding:
        outcome = built.outcome
        if outcome.stopped_by or outcome.out_of_memory:
            limit = "memory" if outcome.out_of_memory else "time"
            limit = "disk" if outcome.stopped_by == "disk" else limit
            verdict = self.plain_verdict("failed", note(f"engine.compile-{limit}"))
            return _after(outcome, verdict, timed_out=outcome.stopped_by == "wall")
        run = self.referee.explain_compile_error(text, built.log)
        if run.report is None:  # no student code ran
            raise GraderFault(f"The referee could not explain an error. {_account(run)}")
        verdict = StageVerdict(
            self.stage.id,
            "compile_error",
            mistakes=self._mistakes(run.report),
            feedback=run.report.feedback,
        )
        return Finding(verdict, doubtful="Killed" in built.log)  # as by a system short of memory

    def _run(self, text: str, built: Built, module: bytes, baseline: Baseline) -> Finding:
        run = self.referee.judge(text, built.log, module)
        report = run.report
        if report and report.status in ("not_started", "compile_error"):
            mistakes = self._mistakes(report)
            return Finding(
                StageVerdict(
                    self.stage.id, report.status, mistakes=mistakes, feedback=report.feedback
                )
            )
        checks = verified_checks(report, baseline.report) if report else None
        if report is None or checks is None:
            limit = run.outcome.stopped_by
            reason = note(f"engine.stopped-{limit}" if limit else "engine.no-report")
            verdict = self.plain_verdict("failed", reason)
            return _after(run.outcome, verdict, timed_out=limit == "wall", odd=not limit)

        passed = all(check.passed for check in checks) and not report.forfeit
        shown = report
        swept = any(check.sweep for check in checks)
        if swept and report.digest != baseline.report.digest and not run.timed_out:
            run = self.referee.explain(text, built.log, module, baseline.answers)
            shown = run.report or report
        feedback = self._feedback(shown, passed=passed)
        if run.outcome.out_of_memory and not passed:
            memory = note("engine.memory", megabytes=self.settings.limits.memory_mb)
            feedback += "\n\n" + self._say(memory, indent="  ")
        earned = credit(checks, forfeit=report.forfeit)
        if earned == 0 and any(check.passed for check in checks):
            why = note("engine.method-avoided" if report.forfeit else "engine.only-easy-checks")
            feedback += "\n\n" + self._say(why, indent="  ")
        notes = [note("engine.system-call", file=self.stage.file_name)]
        verdict = StageVerdict(
            self.stage.id,
            "passed" if passed else "failed",
            earned,
            checks_passed=sum(check.passed for check in checks),
            mistakes=self._mistakes(shown),
            feedback=feedback,
            picture=shown.picture,
            warnings=report.warnings,
            notes=tuple(notes if "system-call" in report.notes else ()),
        )
        return _after(run.outcome, verdict, timed_out=run.timed_out)

    def _feedback(self, report: Report, *, passed: bool) -> str:
        if report.status == "passed" and not passed:
            return self._say(note("engine.answers-vary"))
        if not report.replay:
            return report.feedback
        invitation = self._say(note("engine.replay"), indent="  ")
        command = f"build/coach replay {self.stage.number} {report.replay}"
        return f"{report.feedback}\n\n{invitation}\n    {command}"

    def _mistakes(self, report: Report) -> tuple[str, ...]:
        return tuple(name for name in dict.fromkeys(report.mistakes) if name in self.known_mistakes)

    def _say(self, sentence: Note, indent: str = "") -> str:
        language = self.settings.language
        width = _WIDTH // 2 if language == "zh" else _WIDTH
        text = sentence.render(language)
        return textwrap.indent(textwrap.fill(text, width, break_on_hyphens=False), indent)

    def _reference_module(self) -> bytes:
        built = self.builder.build(self.reference_text)
        if built.module is None:
            limit = built.outcome.stopped_by
            cause = f"It passed the {limit} limit." if limit else built.log[:2000]
            raise GraderFault(f"The reference for {self.stage.id} does not compile here. {cause}")
        return built.module

    def _confirm(self, baseline: Baseline, module: bytes) -> None:
        report = self._passed(self.referee.judge(self.reference_text, "", module))
        checks = verified_checks(report, baseline.report)
        if checks is None or credit(checks, forfeit=report.forfeit) < 1:
            raise GraderFault(f"The reference for {self.stage.id} does not repeat its own answers.")

    def _passed(self, run: RefereeRun) -> Report:
        if run.report is None or run.report.status != "passed":
            raise GraderFault(f"The reference for {self.stage.id} fails here. {_account(run)}")
        return run.report


def _account(run: RefereeRun) -> str:
    if run.report is not None:
        return "\n" + run.report.feedback
    if run.outcome.stopped_by:
        return f"It passed the {run.outcome.stopped_by} limit."
    output = run.outcome.output.decode(errors="replace").strip()
    return f"The referee ended with status {run.outcome.code}. {output}"
