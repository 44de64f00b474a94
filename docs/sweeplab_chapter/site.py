"""Builds the site: one Sphinx project for each language, side by side."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.kit import Kit, Stage
from sweeplab_chapter import outline
from sweeplab_chapter.links import relink
from sweeplab_chapter.pages import chapter_page, contents, manual_page
from sweeplab_chapter.refresh.page import Page
from sweeplab_chapter.words import LANGUAGES, browser_words, word

_HERE = Path(__file__).parent
_STUDENTS_MANUAL = "manual/students.md"


def build_site(kit: Kit, out: Path, handout_stages: Sequence[Stage] | None = None) -> None:
    """With `handout_stages`: those stages alone, with no answers and only the students' manual."""
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        _write_sources(kit, Path(scratch), handout_stages)
        list(pool.map(lambda language: _run_sphinx(Path(scratch), language, out), LANGUAGES))
    shutil.copy(_HERE / "templates/front-door.html", out / "index.html")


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
        _write(scratch / home, relink(text, source, places))

    for language in LANGUAGES:
        parts = outline.parts(stages)
        if language == "en" and manuals:
            parts["manual"] = [name.removesuffix(".md") for name in manuals]
        sidebar = {word(f"part.{part}", language): names for part, names in parts.items()}
        with (scratch / language / "index.md").open("a", encoding="utf-8") as home_page:
            home_page.write(contents(sidebar))
        words = json.dumps(browser_words(language), ensure_ascii=False)
        _write(scratch / language / "_static/words.js", f"const Sweeplab = {{ words: {words} }};\n")
        for name in ("stepper.js", "stepper.css"):  # shared with the page of `coach trace`
            shutil.copy(kit.root / "stages/support/page" / name, scratch / language / "_static")
        _write(scratch / language / "conf.py", _configuration(language))
    for top in dict.fromkeys([*(stage.home for stage in stages), kit.root]):
        if (top / "docs/figures").is_dir():
            shutil.copytree(top / "docs/figures", scratch / "figures", dirs_exist_ok=True)
    # Sphinx compiles the theme's translations where they lie, so it gets a copy.
    theme_words = (_HERE / "templates/theme.zh.po").read_text(encoding="utf-8")
    _write(scratch / "zh/locales/zh_CN/LC_MESSAGES/sphinx.po", theme_words)


def _configuration(language: str) -> str:
    scripts = (
        "words",
        "stepper",
        "page",
        "progress",
        "questions",
        "board",
        "neighbours",
        "expansion",
    )
    settings = {
        "project": word("title", language),
        "language": {"zh": "zh_CN"}.get(language, language),
        "extensions": ["myst_parser", "sweeplab_chapter.search"],
        "myst_all_links_external": True,
        "highlight_language": "text",
        "pygments_style": "a11y-high-contrast-light",
        "pygments_dark_style": "a11y-dark",
        "smartquotes": False,
        "suppress_warnings": ["misc.highlighting_failure"],
        "templates_path": [str(_HERE / "templates")],
        "html_theme": "furo",
        "html_title": word("title", language),
        "html_theme_options": {"top_of_page_buttons": []},
        "html_static_path": [str(_HERE / "static"), "_static"],
        "html_css_files": ["stepper.css", "chapter.css", "pictures.css"],
        "html_js_files": [(f"{name}.js", {"defer": "defer"}) for name in scripts],
        "html_context": {
            "edition": language,
            "editions": {code: word("language", code) for code in LANGUAGES},
        },
        "html_search_language": language,
        "html_copy_source": False,
        "html_show_copyright": False,
        "html_use_index": False,
    }
    return "".join(f"{name} = {value!r}\n" for name, value in settings.items())


def _run_sphinx(scratch: Path, language: str, out: Path) -> None:
    command = [sys.executable, "-m", "sphinx", "-q", "-W", "-b", "html"]
    folders = ["-d", f"trees-{language}", language, str(out.resolve() / language)]
    run = subprocess.run(
        [*command, *folders], cwd=scratch, capture_output=True, encoding="utf-8", errors="replace"
    )
    if run.returncode != 0:
        said = (run.stdout + run.stderr).replace(str(scratch), "docs")
        raise UserError(f"The chapter did not build. Mend what Sphinx reports:\n{said}")


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
