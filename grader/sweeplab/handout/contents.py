"""What goes into a handout: never the reference, a wrong answer or the secret seed."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from jinja2 import StrictUndefined, Template

from sweeplab.compiling.built_kit import Announce
from sweeplab.engine import Engine
from sweeplab.handout.doctest import doctest_files
from sweeplab.kit import Kit, Stage
from sweeplab.verdict import Settings

_TEMPLATES = Path(__file__).parent / "templates"
_KEPT_OF_OMITTED = ("*.hpp", "stage.json", "messages.json")
_IGNORED = b"/build/\n/out/\n/backups/\n/submission.zip\n.vs/\ncmake-build-*/\n"


def with_needed_stages(kit: Kit, stages: Sequence[Stage]) -> tuple[Stage, ...]:
    """With the earlier stages that they call: in a handout those are the student's own."""
    needed = {stage.id for stage in stages}
    for stage in reversed(kit.stages):
        if stage.id in needed:
            needed.update(stage.uses)
    return tuple(stage for stage in kit.stages if stage.id in needed)


def handout_files(
    kit: Kit, stages: Sequence[Stage], report: Announce, keep_back: Sequence[str] = ()
) -> dict[str, bytes]:
    omitted = {stage.id for stage in kit.stages} - {stage.id for stage in stages}
    kept = {place for bug, place in kit.bugs().items() if bug in keep_back} | set(kit.kept_back)
    files = {}
    for name, source in kit.files().items():
        if name not in kept and (place := _place_in_handout(PurePosixPath(name), omitted)):
            files[str(place)] = source.read_bytes()

    # Public boards, and no sandbox to ask for: only the reference runs.
    with Engine.prepare(kit, stages, Settings(sandbox=False), report) as engine:
        for stage in stages:
            answers = stage.checks.relative_to(stage.home) / "answers.txt"
            files[answers.as_posix()] = engine.answers(stage)
        files |= doctest_files(engine.built_kit.toolchain.doctest)

    for name in ("README.md", "README.zh.md"):
        text = (_TEMPLATES / f"{name}.jinja").read_text(encoding="utf-8")
        template = Template(text, undefined=StrictUndefined, keep_trailing_newline=True)
        files[name] = template.render(stages=stages).encode()
    return files | {".gitignore": _IGNORED}


def release_files(kit: Kit, stages: Sequence[Stage]) -> dict[str, bytes]:
    """An add-on. No handout has these names, so unpacking it overwrites nothing."""
    return {
        f"released/{stage.id}/{path.name}": path.read_bytes()
        for stage in stages
        for path in kit.reference_files(stage)
    }


def _place_in_handout(place: PurePosixPath, omitted: set[str]) -> PurePosixPath | None:
    if place.parts[0] == "reference":
        return None
    if place.parts[0] != "stages" or place.parts[1] not in omitted:
        return place
    if place.parent.name in (place.parts[1], "checks") and any(map(place.match, _KEPT_OF_OMITTED)):
        return PurePosixPath("stages/support/omitted", *place.parts[1:])
    return None
