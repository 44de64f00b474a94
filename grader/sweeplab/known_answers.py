"""The wrong and right answers under reference/<stage>/, which prove the stage's checks.

An answer is a whole .cpp file, or a .toml file that lists its changes to a base:

    base = "alternatives/plain-loops.cpp"  # the reference, if this is left out
    changes = [["game_loop.cpp", "the old text", "the new text"]]
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal

from sweeplab.course.toml_file import read_toml
from sweeplab.errors import UserError
from sweeplab.kit.contents import SOURCES


def answers_in(reference: Path, kind: Literal["mistakes", "alternatives"]) -> dict[str, Path]:
    """By name, such as neighbour-missed.repeated. `reference` is the stage's folder."""
    paths = sorted(reference.glob(f"{kind}/*"))
    return {path.stem: path for path in paths if path.suffix in (".cpp", ".toml")}


def mistake_text(reference: Path, name: str) -> str:
    mistakes = answers_in(reference, "mistakes")
    if name not in mistakes:
        raise UserError(f"{reference / 'mistakes'} has no {name}.cpp and no {name}.toml.")
    return answer_text(mistakes[name])


def answer_text(path: Path) -> str:
    """The file of a stage that has only one."""
    if path.suffix != ".toml":
        return _read(path)
    return next(iter(answer_files(path).values()))


def answer_files(patch: Path) -> dict[str, str]:
    """The files that a .toml answer stands for, by name."""
    facts, reference = read_toml(patch), patch.parents[1]
    files = sources_in(reference)
    if "base" in facts:
        files = dict.fromkeys(files, _read(reference / facts["base"]))
    try:
        return changed(files, facts["changes"])
    except ValueError as error:
        raise UserError(f"{patch} does not fit its base: {error}") from error


def sources_in(folder: Path) -> dict[str, str]:
    paths = sorted(folder.iterdir())
    return {path.name: _read(path) for path in paths if path.suffix in SOURCES}


def changed(files: Mapping[str, str], changes: Iterable[Sequence[str]]) -> dict[str, str]:
    """Each change names a file, a text that stands in it exactly once, and what replaces that."""
    result = dict(files)
    for name, old, new in changes:
        if (count := result.get(name, "").count(old)) != 1:
            raise ValueError(f"{name} has {old!r} {count} times. Give a text that it has once.")
        result[name] = result[name].replace(old, new)
    return result


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")
