"""Compiling and linking a whole program, inside the sandbox."""

import re
import shlex
from dataclasses import dataclass, replace
from pathlib import Path

from sweeplab.compiling.built_kit import BuiltKit, fill
from sweeplab.compiling.module import compile_budget
from sweeplab.programs.files import Program
from sweeplab.programs.repairs import Attempt, repaired
from sweeplab.sandbox.base import Sandbox
from sweeplab.sandbox.job import Job, Outcome
from sweeplab.text.notes import note
from sweeplab.verdict import Limits

_PROGRAM = "played-program"
_MOST_REPAIRS = 6
_LIMITS_PER_PROGRAM = 3  # a course's compile limit is meant for one file
_ODD_VALUES = "-ftrivial-auto-var-init=pattern"
_ZEROS = "-ftrivial-auto-var-init=zero"
# Visual Studio merges a C variable that a header defines with no value, and lets a C++ file
# have a `void main` that returns nothing and names that it forgot the header of.
_OFTEN_FORGOTTEN = ("algorithm", "climits", "cmath", "cstring", "functional", "limits", "string")
_LENIENT_C = ("-fcommon",)
_LENIENT_CPP = (
    "-fpermissive",
    "-w",
    *(f"-include{name}" for name in _OFTEN_FORGOTTEN),
)


@dataclass(frozen=True)
class Built:
    attempt: Attempt
    program: bytes | None
    log: str
    outcome: Outcome
    compiled: Attempt  # with the repairs that the student is not shown


def build(program: Program, built_kit: BuiltKit, sandbox: Sandbox, limits: Limits) -> Built:
    """As ctest builds it; failing that, as the student's own computer may have."""
    built = _build_with_repairs(Attempt(program), built_kit, sandbox, limits)
    if _is_final(built) or not built.attempt.program.left_out:
        return built
    # It fails without those sources too, so they may be its own, and their errors count.
    return _build_with_repairs(Attempt(program, needs_proof=True), built_kit, sandbox, limits)


def built_plainly(
    built: Built, built_kit: BuiltKit, sandbox: Sandbox, limits: Limits
) -> Built | None:
    """Undefined behaviour often does no harm on the student's computer, but shows in our build."""
    if built.program is None:
        return None
    zeros = (_ZEROS,) if _ODD_VALUES in built_kit.toolchain.program["compile_cpp"] else ()
    again = _build(built.compiled, built_kit, sandbox, limits, "-fno-sanitize=all", *zeros)
    return replace(built, program=again.program) if again.program else None


def _is_final(built: Built) -> bool:
    return bool(built.program) or built.outcome.hit_a_limit


def _build_with_repairs(
    first: Attempt, built_kit: BuiltKit, sandbox: Sandbox, limits: Limits
) -> Built:
    built = strict = _build(first, built_kit, sandbox, limits)
    for _ in range(_MOST_REPAIRS):
        if _is_final(built):
            break
        attempt = repaired(built.attempt, built.log)
        if attempt == built.attempt:
            break
        built = _build(attempt, built_kit, sandbox, limits)
        strict = strict if attempt.lenient else built
    if built.program is None or built is strict:
        return strict
    # What the last strict try had to say still counts, and so -w earns nothing. The word
    # "error" stays, so that the advice does not say that such a line compiles.
    log = _one_error_a_line(strict.log).replace(": error: ", ": warning: error: ")
    changed = built.attempt.program != strict.attempt.program
    said = built.log.splitlines(keepends=True)  # some of it is about our own changes
    log += "".join(line for line in said if not changed or "implicit" not in line)
    notes = (*built.attempt.notes, note("program.lenient"))
    shown = replace(strict.attempt.program, left_out=built.attempt.program.left_out)
    return replace(built, log=log, attempt=replace(built.attempt, program=shown, notes=notes))


def _one_error_a_line(log: str) -> str:
    """A compiler that has lost its way in a line reports further errors there."""
    kept, seen = [], set[str]()
    for line in log.splitlines(keepends=True):
        error = re.match(r"(.+:\d+):\d+: error: ", line)
        if not error or error[1] not in seen:
            kept.append(line)
        if error:
            seen.add(error[1])
    return "".join(kept)


def _build(
    attempt: Attempt, built_kit: BuiltKit, sandbox: Sandbox, limits: Limits, *flags: str
) -> Built:
    program, commands = attempt.program, built_kit.toolchain.program
    c_flags, cpp_flags = (_LENIENT_C, _LENIENT_CPP) if attempt.lenient else ((), ())
    steps = []
    for name in program.sources:
        files = {"source": name, "object": f"{name}.o"}
        if name.endswith(".c"):
            steps.append(fill(commands["warn_c"], **files))
            steps.append([*fill(commands["compile_c"], **files), *c_flags])
        else:
            steps.append([*fill(commands["compile_cpp"], **files), *cpp_flags])
    link = [*fill(commands["link"], program=_PROGRAM), *(f"{name}.o" for name in program.sources)]
    script = " && ".join(shlex.join([*step, *flags, "-idirafter", "."]) for step in steps)
    command = ("/bin/sh", "-c", f"{script} && {shlex.join(link)}")
    inputs = {name: program.as_compiled(name) for name in program.texts}
    budget = compile_budget(limits, _LIMITS_PER_PROGRAM)
    reads = tuple(map(Path, commands["reads"]))
    outcome = sandbox.run(Job(command, budget, inputs, (_PROGRAM,), reads))
    log = built_kit.relative(sandbox.real_paths(outcome.output.decode(errors="replace")))
    linked = outcome.files.get(_PROGRAM) if outcome.code == 0 else None
    return Built(attempt, linked, log, outcome, attempt)
