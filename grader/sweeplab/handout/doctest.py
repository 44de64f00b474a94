"""doctest's header and licence, taken from this machine so that students need no network."""

import re
from pathlib import Path

from sweeplab.compiling.built_kit import Announce
from sweeplab.compiling.own_stage import shared_build
from sweeplab.handout.templating import TEMPLATES
from sweeplab.kit import Kit
from sweeplab.tools import find_compiler

FOLDER = "stages/support/doctest"

_TERMS = TEMPLATES / "mit-terms.txt"
_COPYRIGHT = re.compile(r"^// (Copyright .*)$", re.MULTILINE)


def doctest_files(kit: Kit, report: Announce) -> dict[str, bytes]:
    built_kit = shared_build(kit, find_compiler())
    built_kit.prepare((), report)  # CMake knows where doctest is
    header = built_kit.toolchain.doctest
    content = header.read_bytes()
    return {f"{FOLDER}/doctest.h": content, f"{FOLDER}/LICENSE.txt": _licence(header, content)}


def _licence(header: Path, content: bytes) -> bytes:
    prefix = header.parent.parent.parent  # of include/doctest/doctest.h
    for path in (
        header.with_name("LICENSE.txt"),
        prefix / "LICENSE.txt",
        prefix / "share/licenses/doctest/LICENSE.txt",
        prefix / "share/licenses/doctest-devel/LICENSE.txt",
    ):
        if path.is_file() and b"Kirilov" in path.read_bytes():
            return path.read_bytes()
    # Debian and the single download have no such file. The header names its holder and terms.
    holders = _COPYRIGHT.findall(content[:2000].decode(errors="replace"))
    heading = "\n".join(["The MIT License (MIT)", "", *map(str.strip, holders), "", ""])
    return heading.encode() + _TERMS.read_bytes()
