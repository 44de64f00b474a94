"""Laying out a stage file with the student's own headers, in one folder, for the compiler."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from sweeplab.submission import SourceFile
from sweeplab.text.notes import Note, note

_INCLUDE = re.compile(r'^([ \t]*#[ \t]*include[ \t]*)[<"]([^>"\n]+)[>"]', re.MULTILINE)
_PLAIN_NAME = re.compile(r"\w[\w-]{0,60}\.(h|hh|hpp|hxx|inc|c|cc|cpp)", re.ASCII)


@dataclass(frozen=True)
class Sources:
    text: str  # of the stage's file
    headers: Mapping[str, str]  # by a name that is safe to write
    notes: tuple[Note, ...] = ()


def lay_out(file: SourceFile, file_name: str, given: Collection[str]) -> Sources:
    """No line changes its number. A given header is always the kit's own, as at home."""
    notes = []
    name_of_path: dict[str, str] = {}
    renamed = {}
    for written, header in file.includes.items():
        name = PurePosixPath(written.replace("\\", "/")).name
        if name in given:
            notes.append(note("engine.edited-header", header=name))
            continue
        if not _PLAIN_NAME.fullmatch(name) or name in (file_name, *name_of_path.values()):
            name = f"own.{len(name_of_path) + 1}.h"
        renamed[written] = name_of_path.setdefault(header.path, name)

    def redirect(found: re.Match[str]) -> str:
        name = renamed.get(found[2], PurePosixPath(found[2]).name)
        return f'{found[1]}"{name}"' if found[2] in renamed or name in given else found[0]

    headers = {
        name: _INCLUDE.sub(redirect, file.includes[written].text)
        for written, name in renamed.items()
    }
    return Sources(_INCLUDE.sub(redirect, file.text), headers, tuple(dict.fromkeys(notes)))
