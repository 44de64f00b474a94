"""What goes into a handout: never the reference, a kept-back check or the secret seed."""

import json
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from sweeplab.compiling.built_kit import Announce
from sweeplab.course import Assignment
from sweeplab.course.graded import as_graded, assignment_of
from sweeplab.handout.chinese import translated_files
from sweeplab.handout.doctest import doctest_files
from sweeplab.handout.omissions import omitted_files
from sweeplab.handout.program_rules import RULES_FILES, hint_texts, rules_page, rules_text
from sweeplab.handout.templating import render
from sweeplab.handout.weeks import due_text
from sweeplab.kit import Kit, Stage
from sweeplab.kit.excerpt import Excerpt
from sweeplab.kit.stage import read_json
from sweeplab.text.notes import Language
from sweeplab.tools import find_cmake, run_tool

_IGNORED = b"/build/\n/build-*/\n/out/\n/backups/\n/submission.zip\n.vs/\ncmake-build-*/\n"


def handout_files(
    kit: Kit,
    stages: Sequence[Stage],
    report: Announce,
    keep_back: Sequence[str] = (),
    *,
    language: Language = "en",
    assignments: Sequence[Assignment] = (),
    weekly: bool = False,
) -> dict[str, bytes]:
    """They hold no file that a student edits, so they may be unpacked over any earlier handout.

    A weekly handout is for the last of `assignments`.
    """
    public = replace(kit, kept_back={})
    excerpt = Excerpt(kit, stages)
    files = {place: source.read_bytes() for place, source in excerpt.files.items()}
    files |= {place: _json(messages) for place, messages in excerpt.messages.items()}
    if language == "zh":
        files |= translated_files(public, stages, files)
    for bug, place in public.bugs().items():
        if bug in keep_back:
            files.pop(place, None)
    for stage in stages:
        if assignment := assignment_of(stage, assignments):
            files[_among_checks(stage, "stage.json")] = _manifest(stage, assignment)
        if stage.program:
            files |= _program_rules(as_graded(stage, assignments), files)
        else:
            # Setting up makes a missing file from its starter: see cmake/course.cmake.
            del files[f"stages/{stage.id}/{stage.file_name}"]

    files |= omitted_files(excerpt)
    files |= _header_list(files)
    files |= _source_list(files)
    files |= doctest_files(public, report)
    files |= _readmes(stages, assignments, weekly)
    # An English handout leaves the language to the student's system.
    settings = {"format": 1, "language": "zh" if language == "zh" else ""}
    return files | {"stages/support/handout.json": _json(settings), ".gitignore": _IGNORED}


def release_files(kit: Kit, stages: Sequence[Stage]) -> dict[str, bytes]:
    """An add-on. No handout has these names, so unpacking it overwrites nothing."""
    return {
        f"released/{stage.id}/{path.name}": path.read_bytes()
        for stage in stages
        for path in kit.reference_files(stage)
    }


def _among_checks(stage: Stage, name: str) -> str:
    return (stage.checks.relative_to(stage.home) / name).as_posix()


def _manifest(stage: Stage, assignment: Assignment) -> bytes:
    """So that the points which students see at home are the course's."""
    graded = as_graded(stage, [assignment])
    data = read_json(stage.checks / "stage.json")
    for entry, criterion in zip(data["criteria"], graded.criteria, strict=True):
        entry["weight"] = criterion.weight
    if stage.program:
        data["rules"] = graded.rules
        data["hints"] = {language: hint_texts(graded, language) for language in RULES_FILES}
    data.update(points=graded.points, assignment=assignment.title, due=due_text(assignment))
    return _json(data)


def _program_rules(stage: Stage, files: dict[str, bytes]) -> dict[str, bytes]:
    place = _among_checks(stage, "messages.json")
    texts = {language: rules_text(stage, language) for language in RULES_FILES}
    return {place: _json(json.loads(files[place]) | {f"rules.{stage.id}": texts})} | {
        f"stages/{stage.id}/{name}": rules_page(stage, language).encode()
        for language, name in RULES_FILES.items()
    }


def _json(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def _header_list(files: dict[str, bytes]) -> dict[str, bytes]:
    """What tells ctest that a student has edited a header. An instructor's edits are given."""
    script = PurePosixPath("stages/support/cmake/given_headers.cmake")
    listing = script.with_suffix(".txt")
    with tempfile.TemporaryDirectory() as scratch:
        for name in files:
            if name.endswith((".hpp", script.name)):
                Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, name).write_bytes(files[name])
        run_tool([find_cmake(), "-P", Path(scratch, script)], "Listing the given headers")
        return {str(listing): Path(scratch, listing).read_bytes()}


def _source_list(files: dict[str, bytes]) -> dict[str, bytes]:
    """What tells the build this handout's sources from those that an earlier one has left."""
    names = [name for name in files if name.startswith("stages/support/") and name.endswith(".cpp")]
    return {"stages/support/cmake/packed_sources.txt": "\n".join(sorted(names)).encode() + b"\n"}


def _readmes(
    stages: Sequence[Stage], assignments: Sequence[Assignment], weekly: bool
) -> dict[str, bytes]:
    packed = {stage.id for stage in stages}
    values = {
        "stages": stages,
        "assignments": [each for each in assignments if packed & each.points.keys()],
        "weekly": weekly,
        "due_text": due_text,
    }
    return {name: render(name, values).encode() for name in ("README.md", "README.zh.md")}
