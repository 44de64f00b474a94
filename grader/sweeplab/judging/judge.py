"""Judging one file for one stage: compile it, run it, and decide whose fault a failure is."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from sweeplab.cache import digest
from sweeplab.compiling.module import Built, ModuleBuilder
from sweeplab.compiling.own_headers import Sources
from sweeplab.errors import GraderFault
from sweeplab.judging.base import BaseJudge, Baseline, Finding, finding_after
from sweeplab.judging.blind_run import is_proof
from sweeplab.judging.own_stage import mistake_shown_by, unbuilt_reference
from sweeplab.judging.referee import Referee, RefereeRun, Report
from sweeplab.submission import SourceFile
from sweeplab.text.notes import Note, note
from sweeplab.verdict import StageVerdict


@dataclass(frozen=True)
class Judge(BaseJudge):
    builder: ModuleBuilder
    referee: Referee
    reference_text: str
    known_mistakes: Collection[str]

    def set_baseline(self) -> Baseline:
        """Put the reference through all that a student's file goes through."""
        module = self._reference_module()
        recorded = self.referee.record(self.reference_text, module)
        if self.stage.is_own and recorded.report and recorded.report.status == "failed":
            recorded = replace(recorded, report=self._traced_reference(recorded.report, module))
        self.referee.refuse_mistake(mistake_shown_by(recorded, self.stage))
        baseline = Baseline(self._passed(recorded), digest(recorded.transcript))
        verified = self.referee.verify(self.reference_text, "", recorded.transcript)
        self.referee.refuse_mistake(mistake_shown_by(verified, self.stage, is_second_run=True))
        self._passed(verified)
        return baseline

    def check_machine(self) -> None:
        """Raise GraderFault unless the reference earns full marks at this moment."""
        run = self.referee.run(self.reference_text, "", self._reference_module())
        self._passed(run)
        self._passed(self.referee.verify(self.reference_text, "", run.transcript))

    def judge(self, file: SourceFile, baseline: Baseline) -> Finding:
        text, built = file.text, self.builder.build_or_recall(file)
        if built.module is None:
            finding = self._not_compiled(text, built)
        else:
            finding = self._run(file, built, built.module, baseline)
        verdict = replace(
            finding.verdict,
            checks_total=len(baseline.report.checks),
            notes=built.notes + finding.verdict.notes,
        )
        return replace(finding, verdict=self._with_criteria(verdict, baseline))

    def missing(self) -> StageVerdict:
        return self.plain_verdict("missing", note("engine.missing", file=self.stage.file_name))

    def _not_compiled(self, text: str, built: Built) -> Finding:
        outcome = built.outcome
        if outcome.hit_a_limit:
            return self._past_compile_limit(outcome)
        run = self.referee.explain_compile_error(text, built.log)
        if run.report is None:  # no student code ran
            raise GraderFault(f"The referee could not explain an error. {run.account}")
        verdict = StageVerdict(
            self.stage.id,
            "compile_error",
            mistakes=self._mistakes(run.report),
            feedback=run.report.feedback,
            lines=run.report.lines if run.report.lines_file == self.stage.file_name else (),
        )
        return Finding(verdict, doubtful="Killed" in built.log)  # as by a system short of memory

    def _run(self, file: SourceFile, built: Built, module: bytes, baseline: Baseline) -> Finding:
        text = file.text
        run = self.referee.run(text, built.log, module)
        claimed = run.report
        if claimed and claimed.status in ("not_started", "compile_error"):
            verdict = StageVerdict(self.stage.id, claimed.status, feedback=claimed.feedback)
            return Finding(replace(verdict, mistakes=self._mistakes(claimed)))
        verified = self._verify(text, built.log, run, baseline) if claimed else None
        if claimed is None or verified is None:
            return self._without_report(run, note("engine.false-report", file=self.stage.file_name))

        shown, concerns = claimed, self._concerns(claimed, verified)
        if concerns or (verified.status == "passed" and shown.status != "passed"):
            shown = verified
        elif run.traced_copy:
            shown = self._with_lines(shown, file, built.log, module, run)
        feedback = self._feedback(shown, verified)
        if run.outcome.out_of_memory and verified.status != "passed":
            memory = note("engine.memory", megabytes=self.settings.limits.memory_mb)
            feedback += "\n\n" + self._say(memory, indent="  ")
        notes = [note("engine.system-call", file=self.stage.file_name)]
        verdict = replace(
            self._earned(verified),
            mistakes=self._mistakes(shown),
            feedback=feedback,
            picture=shown.picture,
            notes=tuple(notes if "system-call" in claimed.notes else ()),
            lines=tuple(line for line in shown.lines if 1 <= line <= text.count("\n") + 1),
            concerns=concerns,
            review=shown.review if verified.status == "passed" else (),
        )
        if self.stage.blind_run and verdict.credit:
            blind = self.referee.run_blind(module, run.transcript)
            if not is_proof(blind):
                concern = note("engine.tests-unproved", file=self.stage.file_name)
                verdict = replace(verdict, concerns=(*concerns, concern))
                return finding_after(blind, verdict, timed_out=blind.stopped_by == "wall")
        return finding_after(run.outcome, verdict, timed_out=run.timed_out)

    def _with_lines(
        self, shown: Report, file: SourceFile, log: str, module: bytes, run: RefereeRun
    ) -> Report:
        """The copy is compiled and run in jobs of its own, so that no mark can depend on it."""
        copy = self.builder.build_copy(file, run.traced_copy)
        traced = self.referee.trace(file.text, log, run, copy or module)
        if traced is None:
            return shown
        told = {name: getattr(traced, name) for name in ("feedback", "lines", "mistakes")}
        return shown.model_copy(update=told)

    def _verify(self, text: str, log: str, run: RefereeRun, baseline: Baseline) -> Report | None:
        if not log.strip() and digest(run.transcript) == baseline.transcript_digest:
            return baseline.report  # the reference's very answers
        return self.referee.verify(text, log, run.transcript).report

    def _concerns(self, claimed: Report, verified: Report) -> tuple[Note, ...]:
        """An honest run never says that a check passed when its own answers fail it."""
        same_checks = [c.name for c in claimed.checks] == [c.name for c in verified.checks]
        if same_checks and all(
            true.passed or not said.passed
            for said, true in zip(claimed.checks, verified.checks, strict=True)
        ):
            return ()
        return (note("engine.false-report", file=self.stage.file_name),)

    def _feedback(self, shown: Report, verified: Report) -> str:
        if shown.status == "passed" and verified.status != "passed":
            return self._say(note("engine.answers-vary"))
        if not shown.replay:
            return shown.feedback
        invitation = self._say(note("engine.replay"), indent="  ")
        command = f"build/coach replay {self.stage.number} {shown.replay}"
        return f"{shown.feedback}\n\n{invitation}\n    {command}"

    def _mistakes(self, report: Report) -> tuple[str, ...]:
        return tuple(name for name in dict.fromkeys(report.mistakes) if name in self.known_mistakes)

    def _traced_reference(self, failed: Report, module: bytes) -> Report:
        """Its author needs the lines as much as a student does."""
        run = self.referee.run(self.reference_text, "", module)
        if not run.traced_copy:
            return failed
        file = SourceFile(self.stage.file_name, self.reference_text, "")
        return self._with_lines(failed, file, "", module, run)

    def _reference_module(self) -> bytes:
        built = self.builder.build(Sources(self.reference_text, {}))
        if built.module is None:
            limit = built.outcome.stopped_by
            if self.stage.is_own and not limit and not built.outcome.out_of_memory:
                raise unbuilt_reference(built.log, self.stage)
            cause = f"It passed the {limit} limit." if limit else built.log[:2000]
            raise GraderFault(f"The reference for {self.stage.id} does not compile here. {cause}")
        return built.module
