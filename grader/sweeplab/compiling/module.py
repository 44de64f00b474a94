"""Compiling one stage file into a module, inside the sandbox."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from sweeplab.cache import digest
from sweeplab.compiling import leniency
from sweeplab.compiling.built_kit import BuiltKit
from sweeplab.compiling.own_headers import Sources, lay_out
from sweeplab.kit import Stage
from sweeplab.sandbox.base import Sandbox
from sweeplab.sandbox.job import Budget, Job, Outcome
from sweeplab.submission import SourceFile
from sweeplab.text.notes import Note
from sweeplab.verdict import Limits

_LEAST_MEMORY_MB = 512  # a course's lower limit is meant for the student's code
_WALL_PER_CPU_SECOND = 3
_ASSEMBLER_FILE = re.compile(r"\S*/cc\w{6}\.s")


@dataclass(frozen=True)
class Built:
    module: bytes | None
    log: str
    outcome: Outcome  # of the try that counts
    notes: tuple[Note, ...] = ()


_BUILT = TypeAdapter(Built)


def compile_budget(limits: Limits, files: int = 1) -> Budget:
    seconds = limits.compile_seconds * files
    return Budget(seconds, seconds * _WALL_PER_CPU_SECOND, max(limits.memory_mb, _LEAST_MEMORY_MB))


class ModuleBuilder:
    def __init__(
        self, built_kit: BuiltKit, sandbox: Sandbox, stage: Stage, limits: Limits, version: str
    ) -> None:
        self._version = version  # of the grader's own code and its sandbox
        self._built_kit = built_kit
        self._sandbox = sandbox
        self._stage = stage
        self._recipe = built_kit.toolchain.recipes[stage.id]
        self._reads = tuple(dict.fromkeys(map(Path, self._recipe.reads)))
        self._budget = compile_budget(limits)
        stages = built_kit.source / "stages"
        library = sorted(stages.glob("support/library/*.hpp"))
        header = (stages / stage.id / stage.file_name).with_suffix(".hpp")
        self._kit_headers = {
            path.name: path.read_text(encoding="utf-8")
            for path in (*library, *stages.glob("*/*.hpp"))
        }
        self._given = "\n".join(self._kit_headers.get(path.name, "") for path in (*library, header))

    def build_or_recall(self, file: SourceFile) -> Built:
        """Modules are kept, so that a new seed or language compiles nothing."""
        sources = lay_out(file, self._stage.file_name, self._kit_headers)
        key = digest(self._version, "module", self._stage.id, self._budget, sources)
        if kept := self._built_kit.store.get(key):
            facts, _, module = kept.partition(b"\n")
            return replace(_BUILT.validate_json(facts), module=module)
        built = self.build(sources)
        if built.module is not None:
            bare = replace(built, module=None, outcome=replace(built.outcome, output=b"", files={}))
            self._built_kit.store.put(key, _BUILT.dump_json(bare) + b"\n" + built.module)
        return built

    def build_copy(self, file: SourceFile, copy: str) -> bytes | None:
        """The module of the file's traced copy, if that compiles."""
        return self.build_or_recall(replace(file, text=copy)).module

    def build(self, sources: Sources) -> Built:
        built = self._build_leniently(sources)
        notes = sources.notes + built.notes
        if built.module is not None:
            beside = "\n".join([self._given, *sources.headers.values()])
            notes += leniency.overlooked(sources.text, self._stage.file_name, beside)
        return replace(built, notes=notes)

    def _build_leniently(self, sources: Sources) -> Built:
        plain = self._try(sources)
        if _is_final(plain) or not leniency.may_be_cured(plain.log):
            return plain
        mended = leniency.mend(sources.text, self._stage.file_name, self._kit_headers)
        # Leaving a header out is tried alone first, as the shim's names can clash too.
        tries: list[list[str]] = [[]] if mended.text != sources.text else []
        for extra in [*tries, ["--flag", f"-include{leniency.SHIM.name}"]]:
            second = self._try(replace(sources, text=mended.text), "--way", "plain", *extra)
            if _is_final(second):
                return replace(second, notes=mended.notes if second.module else ())
        return second if leniency.is_more_telling(second.log, plain.log) else plain

    def _try(self, sources: Sources, *options: str) -> Built:
        source = self._stage.file_name
        command = (*self._recipe.command_for(source, "module.so"), *options)
        texts = {**sources.headers, source: sources.text}
        inputs = {name: text.encode(errors="replace") for name, text in texts.items()}
        inputs[leniency.SHIM.name] = leniency.SHIM.read_bytes()
        hidden = self._built_kit.hidden
        job = Job(command, self._budget, inputs, ("module.so",), self._reads, hidden)
        outcome = self._sandbox.run(job)
        module = outcome.files.get("module.so") if outcome.code == 0 else None
        log = self._sandbox.real_paths(outcome.output.decode(errors="replace"))
        return Built(module, _ASSEMBLER_FILE.sub(source, self._built_kit.relative(log)), outcome)


def _is_final(built: Built) -> bool:
    return built.module is not None or built.outcome.hit_a_limit
