"""What the judge of a stage's file and the judge of a whole program have in common."""

import textwrap
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from sweeplab.errors import GraderFault
from sweeplab.judging.referee import RefereeRun, Report
from sweeplab.kit import Stage
from sweeplab.sandbox.job import Outcome
from sweeplab.submission import SourceFile
from sweeplab.text.notes import Note, note
from sweeplab.verdict import CriterionVerdict, Settings, StageVerdict, Status

_WIDTH = 78


@dataclass(frozen=True)
class Baseline:
    """What the reference did with this course's boards."""

    report: Report
    transcript_digest: str


@dataclass(frozen=True)
class Finding:
    verdict: StageVerdict
    doubtful: bool = False  # other work on the machine could have caused it
    starved: bool = False  # it ran out of time while waiting for a CPU


def finding_after(
    outcome: Outcome, verdict: StageVerdict, *, timed_out: bool, odd: bool = False
) -> Finding:
    return Finding(verdict, timed_out or odd, timed_out and outcome.starved)


@dataclass(frozen=True)
class BaseJudge(ABC):
    stage: Stage
    settings: Settings

    @abstractmethod
    def set_baseline(self) -> Baseline: ...

    @abstractmethod
    def check_machine(self) -> None: ...

    @abstractmethod
    def judge(self, file: SourceFile, baseline: Baseline) -> Finding: ...

    @abstractmethod
    def missing(self) -> StageVerdict: ...

    def plain_verdict(self, status: Status, reason: Note) -> StageVerdict:
        return StageVerdict(self.stage.id, status, feedback=self._say(reason))

    def _passed(self, run: RefereeRun) -> Report:
        """The report of a run on the reference."""
        if run.report is None or run.report.status != "passed":
            raise GraderFault(f"The reference for {self.stage.id} fails here. {run.account}")
        return run.report

    def _earned(self, report: Report) -> StageVerdict:
        """The part of a verdict that gives points, from a report that can be believed."""
        criteria = self._criteria(report)
        share = sum(c.weight * c.credit for c in criteria) / (sum(c.weight for c in criteria) or 1)
        return StageVerdict(
            self.stage.id,
            report.status,
            round(share, 9),  # so that a stage held to a ceiling lies exactly on it
            checks_passed=sum(check.passed for check in report.checks),
            warnings=report.warnings,
            criteria=criteria,
            ceiling=report.ceiling,
        )

    def _without_report(self, run: RefereeRun, concern: Note) -> Finding:
        """`concern` is for when no limit explains it."""
        limit = run.outcome.stopped_by
        verdict = self.plain_verdict(
            "failed", note(f"engine.stopped-{limit}" if limit else "engine.no-report")
        )
        if not limit and not run.outcome.out_of_memory:
            verdict = replace(verdict, concerns=(concern,))
        return finding_after(run.outcome, verdict, timed_out=limit == "wall", odd=not limit)

    def _past_compile_limit(self, outcome: Outcome) -> Finding:
        limit = "memory" if outcome.out_of_memory else "time"
        limit = "disk" if outcome.stopped_by == "disk" else limit
        verdict = self.plain_verdict("failed", note(f"engine.compile-{limit}"))
        return finding_after(outcome, verdict, timed_out=outcome.stopped_by == "wall")

    def _with_criteria(self, verdict: StageVerdict, baseline: Baseline) -> StageVerdict:
        """A failure lists its criteria even if nothing could be checked."""
        if verdict.status != "failed" or verdict.criteria:
            return verdict
        unmet = tuple(replace(each, credit=0) for each in self._criteria(baseline.report))
        return replace(verdict, criteria=unmet)

    def _criteria(self, report: Report) -> tuple[CriterionVerdict, ...]:
        language = self.settings.language
        titles = {each.id: each.title[language] for each in self.stage.criteria}
        return tuple(
            CriterionVerdict(each.id, titles.get(each.id, each.id), each.weight, each.credit)
            for each in report.criteria
        )

    def _say(self, sentence: Note, indent: str = "") -> str:
        language = self.settings.language
        width = _WIDTH // 2 if language == "zh" else _WIDTH
        text = sentence.render(language)
        return textwrap.indent(textwrap.fill(text, width, break_on_hyphens=False), indent)
