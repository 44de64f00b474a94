"""The class's code, laid out as JPlag and Dolos read it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from sweeplab.export.cells import Cell, csv_bytes
from sweeplab.kit import Kit, Stage
from sweeplab.results import Results

FOLDER = "similarity"


def similarity_files(
    results: Results, sources: Mapping[str, Mapping[str, str]], kit: Kit
) -> Iterator[tuple[str, bytes]]:
    graded = {stage.id for stage in results.stages}
    stages = [stage for stage in kit.stages if stage.id in graded]
    starters = {stage.id: kit.starter_text(stage) for stage in stages}
    yield from _separately(f"{FOLDER}/jplag/starter", starters, stages)
    yield f"{FOLDER}/dolos/starter.cpp", _joined(starters)

    index: list[list[Cell]] = [["filename", "full_name", "label"]]
    for student in results.students:
        if code := sources.get(student.id):
            name = PurePosixPath(student.page).stem
            yield from _separately(f"{FOLDER}/jplag/submissions/{name}", code, stages)
            yield f"{FOLDER}/dolos/submissions/{name}.cpp", _joined(code)
            index.append([f"submissions/{name}.cpp", student.name, results.title])
    yield f"{FOLDER}/dolos/info.csv", csv_bytes(index, for_excel=False)


def _separately(
    folder: str, code: Mapping[str, str], stages: Sequence[Stage]
) -> Iterator[tuple[str, bytes]]:
    for stage in stages:
        own = {key: text for key, text in code.items() if key.partition("/")[0] == stage.id}
        if own:  # with what it includes, under a name that is ours and so is safe
            yield f"{folder}/{stage.file_name or f'{stage.id}.cpp'}", _joined(own)


def _joined(code: Mapping[str, str]) -> bytes:
    return "\n".join(text for _, text in sorted(code.items())).encode(errors="replace")
