"""The parts of a page that are copied from the kit's files."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.kit import Kit, Stage
from sweeplab_chapter import outline
from sweeplab_chapter.refresh.measurements import table
from sweeplab_chapter.refresh.page import Page, fenced, folded

_MARKUP = re.compile(r"(`[^`\n]+`)|[\\`*<\[]")


def code(page: Page, place: str, name: str | None = None) -> str:
    """A whole file, or the function or type called `name` in it."""
    text = page.read(place)
    if name is not None:
        start = rf"^\w[^\n(]*\b{re.escape(name)}\b"
        found = re.search(rf"{start}[^\n]*(?:;$|\{{$.*?^\}};?$)", text, re.MULTILINE | re.DOTALL)
        if found is None:
            raise UserError(f"{page.path} quotes {name}, which is not in {place}. Mend its marker.")
        text = found[0]
    return fenced(text, "c" if place.endswith((".c", ".h")) else "cpp")


def task(page: Page) -> str:
    source = Path("stages", page.stage.id, page.stage.file_name)
    header = page.read(source.with_suffix(".hpp"))
    declarations = header.partition("namespace sweep {\n")[2].rpartition("} // namespace")[0]
    where = page.word("task.edit", path=source.as_posix())
    return f"{where}\n\n{fenced(declarations, 'cpp')}\n{page.word('task.pass')}\n"


def check(page: Page) -> str:
    command = fenced(f"ctest --test-dir build -R {page.stage.number}", "sh")
    return f"{command}\n{page.word('check', number=page.stage.number)}\n"


def hints(page: Page) -> str:
    manifest = json.loads((page.kit.checks(page.stage) / "stage.json").read_bytes())
    idea, steps, pseudocode = manifest["hints"][page.language]
    rungs = {"idea": _plain(idea), "steps": _plain(steps), "pseudocode": fenced(pseudocode)}
    return "\n".join(folded(page.word(f"help.{name}"), text) for name, text in rungs.items())


def answer(page: Page) -> str:
    """The only block that may hold a solution: a handout leaves it out."""
    solution = page.read(page.kit.reference(page.stage))
    return folded(page.word("help.answer"), fenced(solution, "cpp"))


def mistakes(page: Page) -> str:
    titles = _mistake_titles(page)
    return "".join(
        f"- [{titles[name]}](troubleshooting.md#{name})\n"
        for name in _mistakes_of(page.kit, page.stage)
        if name in titles
    )


def explanations(page: Page) -> str:
    """Every mistake that the feedback can name, in the order of the stages."""
    messages = page.kit.messages()
    titles = _mistake_titles(page)
    seen_in: dict[str, list[str]] = {}
    for stage in page.kit.stages:
        for name in _mistakes_of(page.kit, stage):
            seen_in.setdefault(name, []).append(f"[{stage.number}]({stage.id}.md)")
    sections = []
    for name in dict.fromkeys([*seen_in, *titles]):
        if name not in titles:
            continue
        where = page.word("seen", stages=", ".join(seen_in[name])) if name in seen_in else ""
        explanation = _plain(messages[f"mistake.{name}"][page.language])
        label = f"`{name}` · {where}".removesuffix(" · ")
        sections.append(f'<a id="{name}"></a>\n\n### {titles[name]}\n\n{explanation}\n\n{label}\n')
    return "\n".join(sections)


def stages(page: Page) -> str:
    rows = [
        f"| [{stage.number} {stage.title[page.language]}]({stage.id}.md) "
        f"| {page.word(f'part.{stage.level}')} | `{stage.file_name}` |\n"
        for stage in page.kit.stages
    ]
    head = " | ".join(map(page.word, ("stage", "level", "file")))
    return f"| {head} |\n|---|---|---|\n{''.join(rows)}"


def navigation(page: Page) -> str:
    """For a git host. The site has its own."""
    order = outline.reading_order(page.path.parent, page.kit.stages)
    here = order.index(page.name)
    other = "zh" if page.language == "en" else "en"

    def link(name: str) -> str:
        return f"[{outline.title_of(page.path.with_name(f'{name}.md'))}]({name}.md)"

    links = [
        *(f"← {link(name)}" for name in order[:here][-1:]),
        f"[{Page(page.kit, other, page.name).word('language')}](../{other}/{page.name}.md)",
        *(f"{link(name)} →" for name in order[here + 1 : here + 2]),
    ]
    return f"\n---\n\n{' · '.join(links)}\n"


def _mistakes_of(kit: Kit, stage: Stage) -> list[str]:
    wrong_answers = (kit.reference(stage).parent / "mistakes").glob("*.cpp")
    return sorted({path.name.partition(".")[0] for path in wrong_answers})


def _mistake_titles(page: Page) -> dict[str, str]:
    return {
        found[1]: _plain(_capitalised(texts[page.language]))
        for key, texts in page.kit.messages().items()
        if (found := re.fullmatch(r"mistake\.([a-z0-9-]+)\.title", key))
    }


def _capitalised(title: str) -> str:
    """A name such as safe_left keeps its spelling."""
    return re.sub(r"^[a-z]+(?= )", lambda first: first[0].capitalize(), title)


def _plain(text: str) -> str:
    """Text written for a terminal, made safe for Markdown. Its code spans stay."""
    joined_chinese = re.sub(r"(?<=[^\x00-\x7f])\n +", "", text)
    return _MARKUP.sub(lambda mark: mark[1] or f"\\{mark[0]}", joined_chinese)


_OF_A_STAGE = (task, check, hints, answer, mistakes)
EXCERPTS: dict[str, Callable[..., str]] = {
    make.__name__: make for make in (*_OF_A_STAGE, code, table, explanations, stages, navigation)
}
