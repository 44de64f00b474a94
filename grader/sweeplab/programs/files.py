"""A program's files, laid out in one folder as the compiler gets them. No line changes number."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from sweeplab.intake.names import name_as_saved
from sweeplab.submission import SourceFile
from sweeplab.text.cpp import Include, includes_of, with_includes_changed, with_literals_changed

_VOID_MAIN = re.compile(r"\bvoid(?=\s{1,20}main\s{0,20}\()")
_STAND_INS = ("windows.h", "conio.h")
_NOT_NEEDED = ("tchar.h", "io.h", "direct.h", "process.h", "stdafx.h", "pch.h", "sdkddkver.h")
_SOURCES = (".c", ".cpp", ".cc", ".cxx", ".c++", ".cp")
_LONGEST_STEM = 60
_FOREIGN = re.compile(r"[^\0-\x7f]")


@dataclass(frozen=True)
class Program:
    texts: Mapping[str, str]  # by a name that is safe in a command
    keys: Mapping[str, str]  # for each name, its key in the file's `includes`; "" for the file
    code_pages: Mapping[str, str] = field(default_factory=dict)  # of those not saved as Unicode
    left_out: tuple[str, ...] = ()  # sources that are not compiled by themselves

    @property
    def sources(self) -> list[str]:
        return [
            name for name in self.texts if name.endswith(_SOURCES) and name not in self.left_out
        ]

    @property
    def parts(self) -> list[str]:
        """All its files, but for the sources that are neither compiled nor included."""
        used = self.sources
        for name in used:  # it grows on the way
            included = {each.name for each in includes_of(self.texts[name])}
            used.extend(included.intersection(self.texts).difference(used))
        return [name for name in self.texts if name in used or name not in self.left_out]

    def as_compiled(self, name: str) -> bytes:
        """Its strings hold the bytes that the student's own compiler gave them.

        They are written as escapes, since in GBK a character may end in the byte of a backslash.
        """

        def escapes(found: re.Match[str]) -> str:
            saved = found[0].encode(self.code_pages[name], errors="replace")
            return "".join(f"\\{byte:03o}" for byte in saved)

        text = self.texts[name]
        if name in self.code_pages:
            text = with_literals_changed(text, lambda literal: _FOREIGN.sub(escapes, literal))
        return text.encode(errors="replace")

    def characters(self) -> bytes:
        """For the player, which shows what the program prints: each one as saved, and in UTF-8."""
        return b"".join(
            b"%s\t%s\n" % (each.encode(code_page, errors="replace"), each.encode(errors="replace"))
            for name, code_page in self.code_pages.items()
            for each in sorted(set(_FOREIGN.findall(self.texts[name])) - {"\ufffd"})
        )


def lay_out(file: SourceFile) -> Program:
    files: dict[str, SourceFile] = {}
    keys = {}
    for key, each in {"": file, **file.includes}.items():
        name = _safe_name(each.path)
        while name.casefold() in map(str.casefold, files):
            name = "_" + name
        files[name], keys[name] = each, key
    texts = {name: _mend(name, files) for name in sorted(files)}
    encodings = {name: each.encoding for name, each in files.items()}
    code_pages = {name: each for name, each in encodings.items() if not each.startswith("utf")}
    return Program(texts, keys, code_pages)


def _safe_name(path: str) -> str:
    stem, _, suffix = path.rpartition("/")[2].strip().rpartition(".")
    if suffix.casefold() == "txt":
        stem, _, suffix = stem.rpartition(".")
    stem = re.sub(r"[^\w. -]|^[-. ]", "_", stem[:_LONGEST_STEM])
    return f"{stem}.{name_as_saved(path.rpartition('/')[2]).rpartition('.')[2]}"


def _mend(name: str, files: Mapping[str, SourceFile]) -> str:
    """Windows ignores letter case, and Visual Studio takes `void main` in C++ too."""
    folder = files[name].path.rpartition("/")[0]

    def mend_include(include: Include) -> Include | None:
        wanted = include.file_name
        own = [other for other in files if _is_named(files[other], wanted)]
        if own and include.is_quoted:
            own.sort(key=lambda other: (other != wanted, files[other].path != f"{folder}/{wanted}"))
            return Include(own[0], is_quoted=True)
        if wanted.casefold() in _NOT_NEEDED:
            return None
        is_standard = not include.is_quoted and wanted == include.name
        if is_standard or wanted.casefold() in _STAND_INS:
            return Include(wanted if own else wanted.lower(), is_quoted=False)
        return include

    text = with_includes_changed(files[name].text, mend_include)
    return text if name.endswith(".c") else _VOID_MAIN.sub(" int", text)


def _is_named(file: SourceFile, name: str) -> bool:
    return name_as_saved(file.path.rpartition("/")[2]) == name_as_saved(name)
