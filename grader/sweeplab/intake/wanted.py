"""What intake looks for, what it knows to be the kit's own, and what opens archives for it."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from sweeplab.intake.names import StageNames
from sweeplab.intake.unpacker import Unpacker
from sweeplab.kit import Kit, Stage
from sweeplab.kit.contents import LIBRARY
from sweeplab.text.cpp import essence

_RELEASED_HEADERS = Path(__file__).with_name("released_headers.json")  # digests, by version
_GIVEN_SOURCE = re.compile(r"stages/(?!support/).*\.cpp")
_GIVEN_HEADER = re.compile(rf"stages/[0-9][^/]*/[^/]*\.h[^/]*|{LIBRARY}/[^/]*\.hpp")


@dataclass(frozen=True)
class GivenHeader:
    folder: str
    text: str
    digests: frozenset[str]  # of this version and the released ones


@dataclass(frozen=True)
class Wanted:
    stages: tuple[Stage, ...]
    names: StageNames  # of the kit's other stages too, whose files are no surprise
    starters: Mapping[str, str]  # the essence of each, by stage id
    given_files: frozenset[str]  # suite.cpp and the like
    given_headers: Mapping[str, GivenHeader]  # by file name
    program: Stage | None  # the kit's stage for a whole program, graded or not
    unpacker: Unpacker


def wanted_from(stages: Sequence[Stage], kit: Kit, unpacker: Unpacker) -> Wanted:
    every_stage = list({stage.id: stage for stage in (*kit.stages, *stages)}.values())
    starters = {
        stage.id: essence(kit.starter_text(stage))
        for stage in every_stage
        if kit.starter(stage).is_file()
    }
    files = kit.given_to_stages()
    given = {PurePosixPath(place).name for place in files if _GIVEN_SOURCE.fullmatch(place)}
    given -= {stage.file_name for stage in every_stage}
    headers = _given_headers(files)
    program = next((stage for stage in every_stage if stage.program), None)
    names = StageNames(every_stage)
    return Wanted(tuple(stages), names, starters, frozenset(given), headers, program, unpacker)


def digest_of(text: str) -> str:
    return hashlib.sha256(essence(text).encode(errors="replace")).hexdigest()[:16]


def _given_headers(files: Mapping[str, Path]) -> dict[str, GivenHeader]:
    versions = json.loads(_RELEASED_HEADERS.read_bytes()).values()
    headers = {}
    for place in filter(_GIVEN_HEADER.fullmatch, files):
        *_, folder, name = place.split("/")
        text = files[place].read_text(encoding="utf-8-sig", errors="replace")
        released = [each[name] for each in versions if name in each]
        headers[name] = GivenHeader(folder, text, frozenset([digest_of(text), *released]))
    return headers
