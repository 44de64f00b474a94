"""The parts of a page that are printed by real programs."""

import re
import shutil
import tempfile
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.known_answers import mistake_text
from sweeplab_chapter.markdown import fenced
from sweeplab_chapter.page import Page
from sweeplab_chapter.refresh.programs import Programs, output_of
from sweeplab_chapter.words import word, words_under

_LAB_SOURCES = {"whole": "main.cpp grid.cpp", "broken": "main.cpp"}
_PROMPT = re.compile("|".join(re.escape(word(key, "en")) for key in ("loop.choice", "loop.move")))


def feedback(page: Page, programs: Programs, name: str) -> str:
    stage = page.stage
    wrong_answer = mistake_text(stage.home / "reference" / stage.id, name)
    stage_file = Path("stages", stage.id, stage.file_name)
    return fenced(programs.feedback(stage_file, wrong_answer, page.language).rstrip())


def play(page: Page, programs: Programs, seed: str, *arguments: str) -> str:
    return fenced("".join(_screens(page, programs, seed, arguments)))


def screen(page: Page, programs: Programs, seed: str, *arguments: str) -> str:
    return fenced(_screens(page, programs, seed, arguments)[-1])


def example(page: Page, _: Programs, name: str) -> str:
    return fenced(example_output(page.kit.root / "docs/examples" / name))


def lab(page: Page, _: Programs, build: str) -> str:
    return fenced(_lab_session(page.kit.root / "docs/examples/lab", _LAB_SOURCES[build]), "console")


@cache
def example_output(source: Path) -> str:
    compiler = ["gcc"] if source.suffix == ".c" else ["g++", "-std=c++20"]
    with tempfile.TemporaryDirectory() as scratch:
        if said := output_of([*compiler, "-Wall", str(source), "-o", "example"], Path(scratch)):
            raise UserError(f"{source} must compile without a word. Fix this:\n{said}")
        return output_of(["./example"], Path(scratch))


def _screens(page: Page, programs: Programs, seed: str, arguments: Sequence[str]) -> list[str]:
    """The game as a terminal shows it, prompt by prompt, up to the one after the last line."""
    options = [each for each in arguments if each.startswith("--")]
    lines = [each.replace(",", " ") for each in arguments if each not in options]
    typed = "".join(f"{line}\n" for line in lines)
    printed = programs.run(
        "minesweeper-reference", "--seed", seed, *options, language=page.language, typed=typed
    )
    ends = [prompt.end() for prompt in _PROMPT.finditer(printed)]
    if len(ends) <= len(lines):
        raise UserError(f"The game did not ask for each line that {page.path} types:\n{printed}")
    screens = [printed[start:end] for start, end in pairwise([0, *ends])]
    return [
        f"{_translated(shown, page.language)}{line}\n"
        for shown, line in zip(screens, [*lines, ""], strict=False)
    ]


def _translated(shown: str, language: str) -> str:
    """The menu and the replies are the student's own words, and the reference's are English."""
    for key, text in words_under("loop.", language).items():
        shown = shown.replace(word(f"loop.{key}", "en"), text)
    return shown


@cache
def _lab_session(folder: Path, sources: str) -> str:
    command = f"g++ -std=c++20 -Wall {sources} -o lab"
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "lab"))
        session = f"$ {command}\n{output_of(command.split(), copy)}"
        if (copy / "lab").is_file():
            session += f"$ ./lab\n{output_of(['./lab'], copy)}"
    # Paths and offsets differ from one run, or one linker, to the next.
    session = re.sub(r"\S*ld(?:\.\w+)?: \S+\.o: ", "ld: main.o: ", session)
    return re.sub(r"(?:\S*ld(?:\.\w+)?: )?main\.cpp:\(\.text\S*\): ", "main.cpp: ", session)


TRANSCRIPTS: dict[str, Callable[..., str]] = {
    make.__name__: make for make in (feedback, play, screen, example, lab)
}
