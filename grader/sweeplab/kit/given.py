"""Tells the files that a stage gives from those that a student has added beside them."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import filterfalse
from pathlib import Path

from sweeplab.kit.stage import Stage
from sweeplab.text.cpp import Include, includes_of

_LITTER_BEGINS = (".", "#", "~$", "__pycache__", "__macosx")
_LITTER_ENDS = ("~", ".bak", ".orig", ".swp", ".tmp", ":zone.identifier")
_LITTER = ("thumbs.db", "desktop.ini", "icon\r")


def files_under(top: Path) -> Iterator[Path]:
    """Without editors' swap files and backups, which may hold someone's solution."""
    if top.is_file():
        yield top
    for folder, inner, names in os.walk(top):
        inner[:] = filterfalse(is_litter, inner)
        paths = map(Path(folder).joinpath, filterfalse(is_litter, names))
        yield from filter(Path.is_file, paths)


def included_by(path: Path) -> Sequence[Include]:
    return _includes_in(path.read_text(encoding="utf-8-sig", errors="replace"))


@cache  # one command lists the kit's files several times
def _includes_in(text: str) -> Sequence[Include]:
    return includes_of(text)


def given_files(stages: Sequence[Stage]) -> dict[str, set[Path]]:
    """By stage id: its header and checks, and whatever a given file includes."""
    given = {stage.id: _known_files(stage) for stage in stages}
    with_file = [stage for stage in stages if not stage.program]
    others = {
        path: stage.id
        for stage in with_file
        for path in files_under(stage.folder)
        if path not in given[stage.id] and path.name != stage.file_name
    }
    unread = [path for stage in with_file for path in given[stage.id]]
    unread += [stage.home / "reference" / stage.id / stage.file_name for stage in with_file]
    while others and unread:
        included = {include.file_name for include in included_by(unread.pop())}
        for path in [path for path in others if path.name in included]:
            given[others.pop(path)].add(path)
            unread.append(path)
    return given


def _known_files(stage: Stage) -> set[Path]:
    tops = [stage.checks, *(stage.folder / name for name in stage.given)]
    if not stage.program:
        tops.append(stage.header)
    return {path for top in tops for path in files_under(top)}


def is_litter(name: str) -> bool:
    """What an editor or an operating system leaves in a folder."""
    name = name.lower()
    return name.startswith(_LITTER_BEGINS) or name.endswith(_LITTER_ENDS) or name in _LITTER
