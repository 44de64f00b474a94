"""One language's Sphinx project: its settings, scripts and theme, and the run of Sphinx."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.kit import Kit
from sweeplab.kit.stage import LANGUAGES
from sweeplab_chapter.words import word, words_under

_HERE = Path(__file__).parent
_SCRIPTS = "words stepper page progress questions board neighbours expansion"  # in this order
_WIDGETS_BY_SCRIPT = {"neighbours": ("neighbours",), "expansion": ("recursion", "expansion")}


def build_edition(kit: Kit, sources: Path, language: str, out: Path) -> None:
    """Turns the pages in `sources/language` into `out/language`."""
    _add_settings(kit, sources / language, language)
    command = [sys.executable, "-m", "sphinx", "-q", "-W", "-b", "html"]
    folders = ["-d", f"trees-{language}", language, str(out.resolve() / language)]
    run = subprocess.run(
        [*command, *folders], cwd=sources, capture_output=True, encoding="utf-8", errors="replace"
    )
    if run.returncode != 0:
        said = (run.stdout + run.stderr).replace(str(sources), "docs")
        raise UserError(f"The chapter did not build. Fix what Sphinx reports:\n{said}")


def _add_settings(kit: Kit, folder: Path, language: str) -> None:
    unused = _unused_scripts(folder)
    (folder / "conf.py").write_text(_configuration(language, unused), encoding="utf-8")
    static = folder / "_static"
    static.mkdir()
    for path in (_HERE / "static").iterdir():
        if path.stem not in unused:
            shutil.copyfile(path, static / path.name)
    words = json.dumps(words_under("js.", language), ensure_ascii=False)
    (static / "words.js").write_text(f"const Sweeplab = {{ words: {words} }};\n", encoding="utf-8")
    for name in ("stepper.js", "stepper.css"):  # shared with the page of `coach trace`
        shutil.copy(kit.root / "stages/support/page" / name, static)
    if language == "zh":
        # Sphinx compiles the theme's translations where they lie, so it gets a copy.
        messages = folder / "locales/zh_CN/LC_MESSAGES"
        messages.mkdir(parents=True)
        shutil.copyfile(_HERE / "templates/theme.zh.po", messages / "sphinx.po")


def _unused_scripts(folder: Path) -> list[str]:
    """A widget's script solves its stage, so it stays out of a handout that lacks the stage."""
    pages = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.md"))
    return [
        script
        for script, widgets in _WIDGETS_BY_SCRIPT.items()
        if not any(f'data-widget="{widget}"' in pages for widget in widgets)
    ]


def _configuration(language: str, unused_scripts: list[str]) -> str:
    scripts = [name for name in _SCRIPTS.split() if name not in unused_scripts]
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
        "html_static_path": ["_static"],
        "html_css_files": ["stepper.css", "chapter.css", "pictures.css"],
        "html_js_files": [(f"{name}.js", {"defer": "defer"}) for name in scripts],
        "html_context": {
            "edition": language,
            "editions": {code: word("language", code) for code in LANGUAGES},
        },
        "html_additional_pages": {"search": "search.html"},
        "html_copy_source": False,
        "html_show_copyright": False,
        "html_use_index": False,
    }
    return "".join(f"{name} = {value!r}\n" for name, value in settings.items())
