"""Calling the kit's referee in the sandbox, and reading its report with suspicion."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from sweeplab.compiling.built_kit import BuiltKit
from sweeplab.errors import SuiteMistake
from sweeplab.judging.blind_run import blind_job
from sweeplab.kit import Stage
from sweeplab.sandbox.base import Sandbox
from sweeplab.sandbox.job import Budget, Job, Outcome
from sweeplab.text.display import printable
from sweeplab.verdict import ReviewNote, Settings

_REPORT = "verdict.json"
_TRANSCRIPT = "first.transcript"
_COPY = "traced-copy"
_TRACED = "traced.so"
_SUITE_MISTAKE = 4  # the referee's exit status
_LONGEST_REPORT = 1024 * 1024
_LONGEST_TEXT = 16_000
# The course limits one call. These bound a whole stage, whose sweep makes thousands.
_CPU_PER_STAGE = 40
_WALL_PER_STAGE = 90


class Check(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    passed: bool
    file: str = ""  # that defines it
    line: int = 0
    criterion: str = ""  # its TEST_SUITE


class Criterion(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    weight: float = Field(ge=0)
    credit: float = Field(ge=0, le=1)


class Report(BaseModel):
    """The referee's report. Where student code ran beside it, that may have written it."""

    model_config = ConfigDict(frozen=True)

    format: Literal[1]
    status: Literal["passed", "failed", "not_started", "compile_error"]
    checks: tuple[Check, ...] = ()
    criteria: tuple[Criterion, ...] = ()
    ceiling: float = Field(default=1, ge=0, le=1)
    lines: tuple[int, ...] = Field(default=(), max_length=20)
    lines_file: str = ""  # of a whole program: the file that `lines` count in
    mistakes: tuple[str, ...] = ()
    warnings: int = Field(default=0, ge=0, le=1_000_000)
    notes: tuple[str, ...] = ()
    review: tuple[ReviewNote, ...] = Field(default=(), max_length=3)
    wall_timeout: bool = False
    failing_check: int | None = None  # the index of the check shown
    wrong_answer_at: str = ""  # the file and line of the check shown, if no call broke off there
    feedback: str = ""
    picture: str = ""
    replay: str = Field(default="", max_length=2000, pattern=r"^[A-Za-z0-9_.:,/+=-]*$")


@dataclass(frozen=True)
class RefereeRun:
    report: Report | None  # None when the referee gave none that can be believed
    outcome: Outcome

    @property
    def timed_out(self) -> bool:
        """By the wall clock, which depends on what else the machine is doing."""
        return self.outcome.stopped_by == "wall" or bool(self.report and self.report.wall_timeout)

    @property
    def transcript(self) -> bytes:
        files = self.outcome.files
        return next((files[name] for name in files if name.endswith(".transcript")), b"")

    @property
    def traced_copy(self) -> str:
        """The text to compile for the lines of its failure, if it can have any."""
        return self.outcome.files.get(_COPY, b"").decode(errors="replace")

    @property
    def suite_mistake(self) -> str:
        """Of a run on the reference: what the author of its checks must fix, if anything."""
        if self.report is None:
            said = self.outcome.output.decode(errors="replace").strip()
            return said if self.outcome.code == _SUITE_MISTAKE else ""
        place = self.report.wrong_answer_at
        return place and f"{place}: the reference fails this check.\n{self.report.feedback}"

    @property
    def account(self) -> str:
        """What happened, for the instructor."""
        if self.report is not None:
            return "\n" + self.report.feedback
        if self.outcome.stopped_by:
            return f"It passed the {self.outcome.stopped_by} limit."
        output = self.outcome.output.decode(errors="replace").strip()
        return f"The check ended with status {self.outcome.code}. {output[:2000]}"


class Referee:
    def __init__(
        self,
        built_kit: BuiltKit,
        sandbox: Sandbox,
        stage: Stage,
        settings: Settings,
        seed: int | None,
    ) -> None:
        self._built_kit = built_kit
        self._sandbox = sandbox
        self._stage = stage
        limits = settings.limits
        scale = max(limits.cpu_seconds, 1)
        self._budget = Budget(
            _CPU_PER_STAGE * scale, _WALL_PER_STAGE * scale, limits.memory_mb, output_bytes=4096
        )
        self.earlier_modules = built_kit.earlier_modules(stage)
        self._command = [
            *(str(built_kit.referee), "--kit", str(built_kit.source), "--stage", stage.id),
            *("--work", ".", "--verdict", _REPORT, "--language", settings.language),
            "--no-marks",
            *("--source", stage.file_name, "--compile-log", "compile.log"),
            *("--suite", str(built_kit.suite(stage)), "--cpu-seconds", str(limits.cpu_seconds)),
            *("--memory-mb", str(limits.memory_mb)),
            *(() if seed is None else ("--seed", str(seed))),
        ]
        self._modules = _module_options([f"{stage.id}.so", *self.earlier_modules])
        self._transcript = f"{stage.id}.transcript"
        self._failure = f"{stage.id}.failure"
        self._reads = built_kit.reads_of(built_kit.referee, built_kit.suite(stage))

    def record(self, text: str, module: bytes) -> RefereeRun:
        """Run the reference. An error of the kit's that it reports is believed."""
        run = self._start(self._modules, self._inputs(text, "", module), self._transcript)
        self.refuse_mistake(run.suite_mistake)
        return run

    def refuse_mistake(self, mistake: str) -> None:
        """Of a run on the reference, which the referee takes for the student's file."""
        if mistake:
            file = f"{self._stage.id}/{self._stage.file_name}"
            mistake = mistake.replace(f"stages/{file}", f"reference/{file}")
            raise SuiteMistake(self._built_kit.relative(self._built_kit.for_author(mistake)))

    def run(self, text: str, log: str, module: bytes) -> RefereeRun:
        """Run the student's code. That gives its answers and the feedback, and never points."""
        mode = [*self._modules, "--untrusted", "--copy-to", _COPY]
        inputs = self._inputs(text, log, module)
        return self._start(mode, inputs, self._transcript, self._failure, _COPY)

    def trace(self, text: str, log: str, failed: RefereeRun, traced: bytes) -> Report | None:
        """Make the failing call again in that module, for its lines and its cause. No points."""
        left = failed.outcome.files
        inputs = {name: left.get(name, b"") for name in (self._transcript, self._failure)}
        inputs |= {**self._inputs(text, log, b""), _TRACED: traced}
        return self._start(["--traced", f"./{_TRACED}", "--untrusted"], inputs).report

    def verify(self, text: str, log: str, transcript: bytes) -> RefereeRun:
        """The run that earns points: the same checks on those answers, with no student code."""
        inputs = {
            **self.earlier_modules,  # the reference's, which stage 14's versions of chord call
            self._stage.file_name: text.encode(errors="replace"),
            "compile.log": log.encode(),
            _TRANSCRIPT: transcript,
        }
        mode = [*_module_options(self.earlier_modules), "--verify", _TRANSCRIPT]
        return self._start(mode, inputs)

    def explain_compile_error(self, text: str, log: str) -> RefereeRun:
        return self._start(["--compile-failed", "--untrusted"], self._inputs(text, log, b""))

    def run_blind(self, module: bytes, transcript: bytes) -> Outcome:
        """For a stage in which students write tests: make them prove the transcript's claims."""
        job = blind_job(self._built_kit, self._stage, self._budget, module, transcript)
        return self._sandbox.run(job)

    def _inputs(self, text: str, log: str, module: bytes) -> Mapping[str, bytes]:
        return {
            **self.earlier_modules,
            f"{self._stage.id}.so": module,
            self._stage.file_name: text.encode(errors="replace"),
            "compile.log": log.encode(),
        }

    def _start(self, mode: list[str], inputs: Mapping[str, bytes], *collect: str) -> RefereeRun:
        command = (*self._command, *mode)
        job = Job(
            command, self._budget, inputs, (_REPORT, *collect), self._reads, self._built_kit.hidden
        )
        outcome = self._sandbox.run(job)
        report = read_report(outcome)
        return RefereeRun(report and tidied(report, self._built_kit, self._sandbox), outcome)


def tidied(report: Report, built_kit: BuiltKit, sandbox: Sandbox) -> Report:
    """With texts that are fit for a student's eyes."""

    def tidy(text: str) -> str:
        text = built_kit.relative(sandbox.real_paths(text))
        return printable(text[:_LONGEST_TEXT]).rstrip()

    texts = {"feedback": tidy(report.feedback), "picture": tidy(report.picture)}
    review = tuple(
        ReviewNote(tidy(note.kind), tidy(note.file), note.line, tidy(note.text))
        for note in report.review
    )
    return report.model_copy(update={**texts, "review": review})


def parse_report(written: bytes) -> Report | None:
    if len(written) > _LONGEST_REPORT:
        return None
    try:
        return Report.model_validate(json.loads(written.decode(errors="replace"), strict=False))
    except (ValueError, RecursionError):
        return None


def read_report(outcome: Outcome) -> Report | None:
    report = parse_report(outcome.files.get(_REPORT, b""))
    if report is None:
        return None
    # The exit status is the one part of its report that student code cannot write.
    return report if outcome.code == (0 if report.status == "passed" else 1) else None


def _module_options(names: Iterable[str]) -> list[str]:
    return [word for name in names for word in ("--module", f"{name.removesuffix('.so')}=./{name}")]
