"""Sources that lie beside a program and are no part of it: scraps, old copies, experiments."""

import re
from dataclasses import dataclass

from sweeplab.programs.files import Program
from sweeplab.text.cpp import includes_of, only_code

_DEFINITION = re.compile(r"\b(\w+)\s{0,9}\([^;{}()]{0,999}\)[\s\w]{0,99}\{")
_KEYWORDS = {"if", "for", "while", "switch", "catch"}


@dataclass(frozen=True)
class Strays:
    names: tuple[str, ...]
    has_rival: bool  # one of them might have been the game, or a newer part of it


def strays_in(program: Program, log: str, *, needs_proof: bool) -> Strays:
    """Of a program that failed to build with this log. Its parts are what its main leads to."""
    included = {
        name: [each.name for each in includes_of(text) if each.name in program.sources]
        for name, text in program.texts.items()
    }
    pasted_in = {name for names in included.values() for name in names}
    code = {
        name: only_code("\n".join(program.texts[each] for each in (name, *included[name])))
        for name in program.sources
        if name not in pasted_in
    }
    defines = {name: set(_DEFINITION.findall(text)) - _KEYWORDS for name, text in code.items()}
    uses = {name: set(re.findall(r"\w+", text)) for name, text in code.items()}
    # Of two copies, the one with the shorter name: "game.c" before "game_old.c".
    parts = sorted((name for name in code if "main" not in defines[name]), key=len)

    def reached_from(main: str) -> list[str]:
        kept = [main]
        for name in kept:  # it grows on the way
            for part in parts:
                missing = uses[name].difference(*(defines[each] for each in kept))
                if defines[part] & missing:
                    kept.append(part)
        return kept

    programs = [reached_from(name) for name in code if "main" in defines[name]]
    if not programs:
        return Strays((), has_rival=False)
    kept = max(programs, key=lambda names: sum(len(code[name]) for name in names))
    defined = set[str]().union(*(defines[name] for name in kept))

    def is_in_the_way(name: str) -> bool:
        if name in pasted_in:
            return "multiple definition" in log
        has_error = re.search(rf"^(\./)?{re.escape(name)}:.*error: ", log, re.MULTILINE)
        # Nothing leads to a part that is unfinished, or whose functions are misspelt, either.
        is_scrap = not needs_proof or not re.search(r"[#{]", program.texts[name])
        return name not in kept and bool((has_error and is_scrap) or defines[name] & defined)

    def is_rival(name: str) -> bool:
        is_game = "main" in defines[name] and any(
            each[0] == name and (len(each) > 1 or "rand" in uses[name]) for each in programs
        )
        return is_game or bool(defines[name] & defined - {"main"})

    names = tuple(filter(is_in_the_way, program.sources))
    return Strays(names, any(is_rival(name) for name in names if name in code))
