"""A second, smaller precompiled header, for files that use no strings or streams.

Even precompiled, <string> makes g++ instantiate five string classes for every file, which is
most of the time that a short one takes.
"""

from collections.abc import Mapping
from pathlib import Path

from sweeplab.cache import digest
from sweeplab.compiling.built_kit import BuiltKit, Recipe, fill
from sweeplab.compiling.leniency import included_headers
from sweeplab.tools import run_tool

_TEXT = (Path(__file__).parent / "shims" / "light.hpp").read_text(encoding="utf-8")


def precompile_light_header(built_kit: BuiltKit, recipe: Recipe) -> Path:
    def build(folder: Path, lock: int) -> None:
        header = folder / "light.hpp"
        header.write_text(_TEXT, encoding="utf-8")
        command = fill(recipe.compile_plain, source=str(header), object=f"{header}.gch")
        run_tool(command, "Precompiling the standard headers", lock)

    return built_kit.extra(f"light-{digest(_TEXT)[:8]}", build) / "light.hpp"


def is_light(text: str, kit_headers: Mapping[str, str]) -> bool:
    """Only a matter of speed: a file that fails with the light header gets the full one."""
    light = set(included_headers(_TEXT))
    waiting = included_headers(text)
    while waiting:
        name = waiting.pop()
        if name not in light:
            if name not in kit_headers:
                return False
            light.add(name)
            waiting += included_headers(kit_headers[name])
    return True
