"""Compiling and linking a whole program, inside the sandbox."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sweeplab.compiling.built_kit import BuiltKit, fill
from sweeplab.compiling.module import compile_budget
from sweeplab.programs.files import Program
from sweeplab.sandbox.base import Sandbox
from sweeplab.sandbox.job import Job, Outcome
from sweeplab.text.notes import Note, note
from sweeplab.verdict import Limits

_PROGRAM = "played-program"
_LIMITS_PER_PROGRAM = 3  # a course's compile limit is meant for one file
# Visual Studio merges a C variable that a header defines with no value, and lets a C++ file
# have a `void main` that returns nothing and names that it forgot the header of.
_LENIENT_C = ("-fcommon",)
_LENIENT_CPP = (
    "-fpermissive",
    "-w",
    *(f"-include{name}" for name in ("algorithm", "cmath", "cstring", "limits", "string")),
)

_WRONG_DECLARATION = re.compile(
    r"\.c:\d+:\d+: error: (?:conflicting types for|too many arguments to function).*\n"
    r"(?:(?!.*: (?:error|warning|note): ).*\n){0,8}"
    r"(?:\./)?(.+):(\d+):\d+: note: (?:previous declaration|.*declared here)"
)
_PLAIN_DECLARATION = re.compile(r"^\s*(?:extern\s+)?(?:void|int|char)\s+\w+\s*\([^;{}]*\)\s*;")


@dataclass(frozen=True)
class Built:
    program: bytes | None
    log: str
    outcome: Outcome
    notes: tuple[Note, ...] = ()


def build(program: Program, built_kit: BuiltKit, sandbox: Sandbox, limits: Limits) -> Built:
    """As ctest builds it; failing that, once more with what Visual Studio overlooks."""
    commands = built_kit.toolchain.program
    budget = compile_budget(limits, _LIMITS_PER_PROGRAM)

    def attempt(
        texts: Mapping[str, str], c_flags: Sequence[str], cpp_flags: Sequence[str]
    ) -> Built:
        steps = []
        for name in program.sources:
            files = {"source": name, "object": f"{name}.o"}
            if name.endswith(".c"):
                steps.append(fill(commands["warn_c"], **files))
                steps.append([*fill(commands["compile_c"], **files), *c_flags])
            else:
                steps.append([*fill(commands["compile_cpp"], **files), *cpp_flags])
        objects = [f"{name}.o" for name in program.sources]
        steps.append([*fill(commands["link"], program=_PROGRAM), *objects])
        script = " && ".join(shlex.join([*step, "-idirafter", "."]) for step in steps[:-1])
        command = ("/bin/sh", "-c", f"{script} && {shlex.join(steps[-1])}")
        inputs = {name: text.encode(errors="replace") for name, text in texts.items()}
        reads = tuple(map(Path, commands["reads"]))
        outcome = sandbox.run(Job(command, budget, inputs, (_PROGRAM,), reads))
        log = built_kit.relative(sandbox.real_paths(outcome.output.decode(errors="replace")))
        return Built(outcome.files.get(_PROGRAM) if outcome.code == 0 else None, log, outcome)

    strict = attempt(program.texts, (), ())
    if strict.program or strict.outcome.stopped_by or strict.outcome.out_of_memory:
        return strict
    texts = _without_wrong_declarations(program.texts, strict.log)
    lenient = attempt(texts, _LENIENT_C, _LENIENT_CPP)
    if (fewer := _without_wrong_declarations(texts, lenient.log)) != texts:
        lenient = attempt(fewer, _LENIENT_C, _LENIENT_CPP)
    if lenient.program is None:
        return strict
    # What the first try had to say still counts, and so -w earns nothing.
    log = strict.log.replace(": error: ", ": warning: ")
    said = lenient.log.splitlines(keepends=True)  # some of it is about our own changes
    log += "".join(line for line in said if texts == program.texts or "implicit" not in line)
    return replace(lenient, log=log, notes=(note("program.lenient"),))


def _without_wrong_declarations(texts: Mapping[str, str], log: str) -> dict[str, str]:
    """In C, Visual Studio only warns if a declaration's parameters are not the function's."""
    lines = {name: text.split("\n") for name, text in texts.items()}
    for name, number in _WRONG_DECLARATION.findall(log):
        if 0 < int(number) <= len(lines.get(name, ())):
            line = lines[name][int(number) - 1]
            lines[name][int(number) - 1] = _PLAIN_DECLARATION.sub("", line)
    return {name: "\n".join(each) for name, each in lines.items()}
