"""Builds the site: an edition for each language, side by side."""

import shutil
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.kit import Kit, Stage
from sweeplab.kit.stage import LANGUAGES
from sweeplab_chapter import outline
from sweeplab_chapter.conversion import chapter_page, contents, manual_page
from sweeplab_chapter.links import relink
from sweeplab_chapter.page import Page
from sweeplab_chapter.sphinx_project import build_edition
from sweeplab_chapter.words import word

_FRONT_DOOR = Path(__file__).parent / "templates/front-door.html"
_STUDENTS_MANUAL = "manual/students.md"


def build_site(kit: Kit, out: Path, handout_stages: Sequence[Stage] | None = None) -> None:
    """With `handout_stages`: those stages alone, with no answers and only the students' manual."""
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        _write_sources(kit, Path(scratch), handout_stages)
        list(pool.map(lambda language: build_edition(kit, Path(scratch), language, out), LANGUAGES))
    shutil.copy(_FRONT_DOOR, out / "index.html")


def chapter_files(kit: Kit, stages: Sequence[Stage]) -> dict[str, bytes]:
    """A handout's chapter/ folder."""
    with tempfile.TemporaryDirectory() as scratch:
        build_site(kit, Path(scratch), stages)
        return {
            f"chapter/{path.relative_to(scratch).as_posix()}": path.read_bytes()
            for path in Path(scratch).rglob("*")
            if path.is_file() and not path.name.endswith((".map", ".inv", ".buildinfo"))
        }


def _write_sources(kit: Kit, scratch: Path, handout_stages: Sequence[Stage] | None) -> None:
    docs = kit.root / "docs"
    if not (docs / "en/index.md").is_file():
        raise UserError(f"{docs} holds no chapter. Use a whole copy of Sweeplab.")
    complete = handout_stages is None
    stages = kit.stages if handout_stages is None else handout_stages
    manuals = [f"manual/{path.name}" for path in sorted(docs.glob("manual/*.md"))]
    manuals = [name for name in manuals if complete or name == _STUDENTS_MANUAL]

    homes = {name: f"en/{name}" for name in manuals}
    for language in LANGUAGES:
        for name in outline.reading_order(stages):
            homes[f"{language}/{name}.md"] = f"{language}/{name}.md"
    places = {source: home.removesuffix("md") + "html" for source, home in homes.items()}

    for source, home in homes.items():
        folder, _, name = source.removesuffix(".md").partition("/")
        if source in manuals:
            text = manual_page((docs / source).read_text(encoding="utf-8"))
        else:
            text = chapter_page(Page(kit, folder, name, stages), answers=complete)
        (scratch / home).parent.mkdir(parents=True, exist_ok=True)
        (scratch / home).write_text(relink(text, source, places), encoding="utf-8")

    for language in LANGUAGES:
        parts = outline.parts(stages)
        if language == "en" and manuals:
            parts["manual"] = [name.removesuffix(".md") for name in manuals]
        sidebar = {word(f"part.{part}", language): names for part, names in parts.items()}
        with (scratch / language / "index.md").open("a", encoding="utf-8") as home_page:
            home_page.write(contents(sidebar))
    for top in dict.fromkeys([*(stage.home for stage in stages), kit.root]):
        if (top / "docs/figures").is_dir():
            shutil.copytree(top / "docs/figures", scratch / "figures", dirs_exist_ok=True)
