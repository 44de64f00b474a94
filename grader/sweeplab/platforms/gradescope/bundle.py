"""The zip to upload: this very grader, its kit, and one assignment with the course's secret."""

from importlib.metadata import distribution
from pathlib import Path

import sweeplab
from sweeplab.compiling.built_kit import KNOWN_ANSWERS, Announce
from sweeplab.course import Assignment, Course
from sweeplab.handout.doctest import doctest_files
from sweeplab.kit import Kit

COURSE_FILE = "course.json"

_HERE = Path(__file__).parent
_ONLY_FOR_THE_CHAPTER = ("docutils", "furo", "myst-parser", "sphinx")


def bundle_files(
    kit: Kit, course: Course, assignment: Assignment, report: Announce
) -> dict[str, bytes]:
    one_assignment = course.model_copy(update={"assignments": {"only": assignment}})
    files = {name: (_HERE / name).read_bytes() for name in ("setup.sh", "run_autograder")}
    files[COURSE_FILE] = one_assignment.model_dump_json(indent=2).encode()
    files |= _grader_files()
    for place, content in _kit_files(kit, report).items():
        files[f"lib/sweeplab/kit_files/{place}"] = content
    return files


def _grader_files() -> dict[str, bytes]:
    package = Path(sweeplab.__file__).parent
    installed = distribution("sweeplab")
    metadata = f"Metadata-Version: 2.1\nName: sweeplab\nVersion: {installed.version}\n"
    needs = [
        line for line in installed.requires or () if not line.startswith(_ONLY_FOR_THE_CHAPTER)
    ]
    files = {
        f"lib/sweeplab-{installed.version}.dist-info/METADATA": metadata.encode(),
        "requirements.txt": "".join(f"{line}\n" for line in needs).encode(),
    }
    for path in package.rglob("*"):
        place = path.relative_to(package)
        if path.is_file() and {"kit_files", "__pycache__"}.isdisjoint(place.parts):
            files[f"lib/sweeplab/{place.as_posix()}"] = path.read_bytes()
    return files


def _kit_files(kit: Kit, report: Announce) -> dict[str, bytes]:
    files = {
        place: path.read_bytes()
        for place, path in kit.files().items()
        if not KNOWN_ANSWERS.match(place)
    }
    return files | doctest_files(kit, report)
