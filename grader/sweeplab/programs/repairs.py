"""Making a program build here that builds on the student's computer.

Each repair reads the compiler's log, and returns its attempt unchanged if it has nothing to do.
No line changes its number.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from sweeplab.programs.files import Program
from sweeplab.programs.strays import strays_in
from sweeplab.text.cpp import only_code
from sweeplab.text.notes import Note, note

_QUOTED = r"['\u2018](?:[^'\u2019\n(]*[ *&])?(?P<name>\w+)[^'\u2019\n]*['\u2019]"
_ERROR = r"^(?:\./)?(?P<file>.+):(?P<line>\d+):\d+: error: "
_ITS_NOTE = (
    r".*\n(?:(?!.*: (?:error|warning|note): (?!an argument type)).*\n){0,12}"
    r"(?:\./)?(?P<there>.+):(?P<its_line>\d+):\d+: note: "
    r"(?:previous de|previous implicit declaration|old declaration|.*declared here)"
)
_CONFLICT = re.compile(rf"{_ERROR}[^'\u2018\n]*{_QUOTED}{_ITS_NOTE}", re.MULTILINE)
# Other errors point into a system header too, such as a call with too few arguments.
_CLASH = re.compile(
    "conflict|redeclar|redefin|ambiguating|cannot be overloaded|language linkage"
    "|exception specifi|follows non-static|and later .static"
)
_AMBIGUOUS = re.compile(rf"{_ERROR}reference to {_QUOTED} is ambiguous", re.MULTILINE)
_CAST_OF_TWO_WORDS = re.compile(r"\bunsigned\s+int(?=\s*\()")
_STATIC_PARAMETER = re.compile(r"(?<=[(,])\s*static\b")
_DECLARATION = re.compile(r"^\s*(?:extern\s+)?(?:void|int|char)\s+\w+\s*\([^;{}]*\)\s*;")
_NARROW_PARAMETER = re.compile(
    r"\b(?:(?:un)?signed +)?(char|short(?: +int)?|bool|_Bool|float)(?=\s+\w+\s*[,)])"
)


@dataclass(frozen=True)
class Attempt:
    program: Program
    lenient: bool = False  # it needs what Visual Studio overlooks
    has_mismatch: bool = False  # among a function's calls, declarations and definition
    needs_proof: bool = False  # that a source is a stray, beyond that nothing leads to it
    notes: tuple[Note, ...] = ()
    concerns: tuple[Note, ...] = ()

    def with_line(self, name: str, number: int, change: Callable[[str], str]) -> "Attempt":
        lines = self.program.texts.get(name, "").split("\n")
        if name not in self.program.texts or not 0 < number <= len(lines):
            return self
        lines[number - 1] = change(lines[number - 1])
        texts = {**self.program.texts, name: "\n".join(lines)}
        return replace(self, program=replace(self.program, texts=texts))


def repaired(attempt: Attempt, log: str) -> Attempt:
    """What is no fault of the student's comes first."""
    for repair in (_without_strays, _with_own_names):
        if (better := repair(attempt, log)) != attempt:
            return better
    for conflict in _CONFLICT.finditer(log):
        if (widened := _with_wide_parameters(attempt, conflict)) != attempt:
            attempt = widened
        elif conflict["file"].endswith(".c"):
            attempt = replace(_overlooking(attempt, conflict), has_mismatch=True)
    for error in re.finditer(_ERROR, log, re.MULTILINE):
        attempt = attempt.with_line(error["file"], int(error["line"]), _in_standard_words)
    return replace(attempt, lenient=True)


def _in_standard_words(line: str) -> str:
    """Only Visual Studio takes the cast `unsigned int(time(NULL))`, or a static parameter."""
    return _STATIC_PARAMETER.sub("", _CAST_OF_TWO_WORDS.sub("unsigned", line))


def _without_strays(attempt: Attempt, log: str) -> Attempt:
    strays = strays_in(attempt.program, log, needs_proof=attempt.needs_proof)
    if not strays.names:
        return attempt
    program = replace(attempt.program, left_out=(*attempt.program.left_out, *strays.names))
    parts = program.parts
    included = ", ".join(name for name in strays.names if name in parts)
    paths = ", ".join(name for name in strays.names if name not in parts)
    notes = (note("program.included", paths=included),) * bool(included)
    notes += (note("program.strays", paths=paths),) * bool(paths)
    return replace(
        attempt,
        program=program,
        notes=attempt.notes + notes,
        concerns=attempt.concerns + (note("program.rivals", paths=paths),) * strays.has_rival,
    )


def _with_own_names(attempt: Attempt, log: str) -> Attempt:
    """Linux's headers take names, such as random and y1, that the language leaves free."""
    taken = {
        conflict["name"]
        for conflict in _CONFLICT.finditer(log)
        if conflict["file"] in attempt.program.texts
        and "/include/" in conflict["there"]
        and conflict["there"].startswith("/")
        and _CLASH.search(conflict[0].partition(": error: ")[2].partition("\n")[0])
    }
    # Newer C++ has std::size and std::data, which `using namespace std` brings in.
    taken |= {error["name"] for error in _AMBIGUOUS.finditer(log)}
    if not taken:
        return attempt
    names = "|".join(taken)
    not_its_own = r"^[ \t]*#[ \t]*include.*|std::\w+|(?:\.|->)(?:size|data|count)\s*\("
    pattern = re.compile(rf"{not_its_own}|\b({names})\b", re.MULTILINE)

    def renamed(text: str) -> str:
        for found in reversed(list(pattern.finditer(only_code(text)))):
            text = f"{text[: found.end()]}_{text[found.end() :]}" if found[1] else text
        return text

    texts = {name: renamed(text) for name, text in attempt.program.texts.items()}
    said = note("program.renamed", names=", ".join(sorted(taken)))
    program = replace(attempt.program, texts=texts)
    return replace(attempt, program=program, notes=(*attempt.notes, said))


def _with_wide_parameters(attempt: Attempt, conflict: re.Match[str]) -> Attempt:
    """After `void f();` or no declaration, C passes a char as an int, and a float as a double.

    Visual Studio lets the definition name the narrow type all the same.
    """
    texts, name = attempt.program.texts, conflict["name"]
    empty = re.compile(rf"\w[\s*]+{name}\s*\(\s*\)\s*;")
    declared = only_code(texts.get(conflict["there"], "") + texts.get(conflict["file"], ""))
    lacks_types = empty.search(declared) or "implicit declaration" in conflict[0]
    if "conflicting types" not in conflict[0] or not lacks_types:
        return attempt

    def widened(head: re.Match[str]) -> str:
        return _NARROW_PARAMETER.sub(lambda old: "double" if old[1] == "float" else "int", head[0])

    heads = re.compile(rf"\b{name}\s*\([^()]*\)")
    texts = {file: heads.sub(widened, text) for file, text in texts.items()}
    return replace(attempt, program=replace(attempt.program, texts=texts))


def _overlooking(attempt: Attempt, conflict: re.Match[str]) -> Attempt:
    """In C, Visual Studio only warns if a function's declarations and calls do not agree."""
    here = conflict["file"], int(conflict["line"])
    there = conflict["there"], int(conflict["its_line"])
    if "static declaration" in conflict[0]:
        return attempt.with_line(*here, lambda line: re.sub(r"\bstatic\b", "", line, count=1))
    undeclared = attempt.with_line(*there, lambda line: _DECLARATION.sub("", line))
    if undeclared != attempt or "too many arguments" not in conflict[0]:
        return undeclared
    # A call through a pointer with no list of parameters may have any arguments.
    name = conflict["name"]
    definition = attempt.program.texts.get(there[0], "").split("\n")[there[1] - 1 : there[1]]
    if name not in "".join(definition):  # its declaration is gone already
        return attempt
    result = re.sub(rf"\b(?:static|inline|extern)\b|\b{name}\b.*", "", "".join(definition))
    pointer = f"(({result.strip() or 'int'} (*)()){name})"
    return attempt.with_line(*here, lambda line: re.sub(rf"\b{name}(?=\s*\()", pointer, line))
