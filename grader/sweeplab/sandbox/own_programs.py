"""The grader's own small C++ programs, each compiled once into the cache."""

from pathlib import Path

from sweeplab.cache import BuiltFolder, cache_folder, digest
from sweeplab.tools import Compiler, run_tool


def build_own_program(name: str, source: Path, compiler: Compiler, *libraries: str) -> Path:
    """`source` may include the headers beside it."""
    texts = (path.read_bytes() for path in sorted(source.parent.glob("*.[ch]pp")))
    folder = cache_folder() / f"{name}s" / digest(compiler, *texts)[:16]
    program = folder / name
    command: list[str | Path] = [compiler.path, "-std=c++20", source, "-o", program, *libraries]
    BuiltFolder(folder).ensure(
        lambda _, lock: run_tool(command, f"Compiling the grader's {name}", lock)
    )
    return program
