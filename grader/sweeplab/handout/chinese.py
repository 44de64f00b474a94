"""A Chinese handout's headers and starters: the same code, with Chinese comments."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from sweeplab.kit import Kit, Stage
from sweeplab.kit.contents import LIBRARY
from sweeplab.kit.translation import in_chinese, read_translations, translation_file

_EDITOR_SETTINGS = b"# Tells Visual Studio how these files are saved.\n[*.hpp]\ncharset = utf-8\n"


def translated_files(
    kit: Kit, stages: Sequence[Stage], files: Mapping[str, bytes]
) -> dict[str, bytes]:
    """Those of `files` that have a translation. They are named by their place in the kit."""
    found = {f"{LIBRARY}/.editorconfig": _EDITOR_SETTINGS}
    for stage in (stage for stage in stages if not stage.program):
        translations = read_translations(translation_file(kit, stage))
        starter = kit.starter(stage).relative_to(stage.home).as_posix()
        for name in [*_code_in(f"stages/{stage.id}", files), starter] if translations else []:
            # The byte order mark keeps an editor on code page 936 from taking the file for GBK.
            found[name] = in_chinese(_text(files[name]), translations).encode("utf-8-sig")
    translations = read_translations(translation_file(kit, None))
    for name in _code_in(LIBRARY, files):
        # These are precompiled, where the mark would make g++ miss their #pragma once.
        found[name] = in_chinese(_text(files[name]), translations).encode()
    return found


def _code_in(folder: str, files: Mapping[str, bytes]) -> Iterator[str]:
    places = map(PurePosixPath, files)
    return (str(p) for p in places if str(p.parent) == folder and p.suffix in (".hpp", ".cpp"))


def _text(content: bytes) -> str:
    return content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
