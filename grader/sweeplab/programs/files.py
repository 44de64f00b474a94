"""A program's files, laid out in one folder as the compiler gets them. No line changes number."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from sweeplab.intake.names import name_as_saved
from sweeplab.submission import SourceFile

_INCLUDE = re.compile(r'^([ \t]*#[ \t]*include[ \t]*)([<"])([^>"\n]{1,200})[>"]', re.MULTILINE)
_VOID_MAIN = re.compile(r"\bvoid(?=\s{1,20}main\s{0,20}\()")
_STAND_INS = ("windows.h", "conio.h")
_NOT_NEEDED = ("tchar.h", "io.h", "direct.h", "process.h", "stdafx.h", "pch.h", "sdkddkver.h")
_SOURCES = (".c", ".cpp", ".cc", ".cxx", ".c++", ".cp")
_LONGEST_STEM = 60


@dataclass(frozen=True)
class Program:
    texts: Mapping[str, str]  # by a name that is safe in a command
    keys: Mapping[str, str]  # for each name, its key in the file's `includes`; "" for the file

    @property
    def sources(self) -> list[str]:
        return [name for name in self.texts if name.endswith(_SOURCES)]


def lay_out(file: SourceFile) -> Program:
    files: dict[str, SourceFile] = {}
    keys = {}
    for key, each in {"": file, **file.includes}.items():
        name = _safe_name(each.path)
        while name.casefold() in map(str.casefold, files):
            name = "_" + name
        files[name], keys[name] = each, key
    texts = {name: _mend(name, files) for name in sorted(files)}
    return Program(texts, keys)


def _safe_name(path: str) -> str:
    stem, _, suffix = path.rpartition("/")[2].strip().rpartition(".")
    if suffix.casefold() == "txt":
        stem, _, suffix = stem.rpartition(".")
    stem = re.sub(r"[^\w. -]|^[-. ]", "_", stem[:_LONGEST_STEM])
    return f"{stem}.{name_as_saved(path.rpartition('/')[2]).rpartition('.')[2]}"


def _mend(name: str, files: Mapping[str, SourceFile]) -> str:
    """Windows ignores letter case, and Visual Studio takes `void main` in C++ too."""
    folder = files[name].path.rpartition("/")[0]

    def mend_include(found: re.Match[str]) -> str:
        wanted = re.split(r"[\\/]", found[3])[-1]
        own = [other for other in files if _is_named(files[other], wanted)]
        if own and found[2] == '"':
            own.sort(key=lambda other: (other != wanted, files[other].path != f"{folder}/{wanted}"))
            return f'{found[1]}"{own[0]}"'
        if wanted.casefold() in _NOT_NEEDED:
            return ""
        is_standard = found[2] == "<" and wanted == found[3]
        if is_standard or wanted.casefold() in _STAND_INS:
            return f"{found[1]}<{wanted if own else wanted.lower()}>"
        return found[0]

    text = _INCLUDE.sub(mend_include, files[name].text)
    return text if name.endswith(".c") else _VOID_MAIN.sub(" int", text)


def _is_named(file: SourceFile, name: str) -> bool:
    return name_as_saved(file.path.rpartition("/")[2]) == name_as_saved(name)
