"""The parts of a page that are copied from the kit's files."""

import re
from collections.abc import Callable

from sweeplab.course.shares import share_out
from sweeplab.errors import UserError
from sweeplab.kit import Stage
from sweeplab.kit.stage import read_json
from sweeplab.kit.translation import in_chinese, read_translations, translation_file
from sweeplab_chapter import outline
from sweeplab_chapter.refresh.measurements import table
from sweeplab_chapter.refresh.page import Page, fenced, folded
from sweeplab_chapter.words import word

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
    stage = page.stage
    if stage.program:
        return f"{page.kit.messages()[f'rules.{stage.id}'][page.language].strip()}\n"
    header = page.read(stage.header)
    if page.language == "zh":
        header = in_chinese(header, read_translations(translation_file(page.kit, stage)))
    inside = header.partition("namespace sweep {\n")[2].rpartition("} // namespace")[0]
    where = page.word("task.edit", path=f"stages/{stage.id}/{stage.file_name}", number=stage.number)
    return f"{where}\n\n{fenced(inside or header, 'cpp')}\n{page.word('task.pass')}\n"


def criteria(page: Page) -> str:
    stage = page.stage
    if not stage.criteria:
        return f"{page.word('criteria.none', points=f'{stage.points:g}')}\n"
    hundredths = share_out(round(stage.points * 100), [each.weight for each in stage.criteria])
    rows = "".join(
        f"| {_cell(each.title[page.language])} | {share / 100:g} |\n"
        for each, share in zip(stage.criteria, hundredths, strict=True)
    )
    lead = page.word("criteria", points=f"{stage.points:g}")
    return f"{lead}\n\n| {page.word('criterion')} | {page.word('points')} |\n|---|---|\n{rows}"


def check(page: Page) -> str:
    command = fenced(f"ctest --test-dir build -R {page.stage.number}", "sh")
    return f"{command}\n{page.word('check', number=page.stage.number)}\n"


def hints(page: Page) -> str:
    written = read_json(page.stage.checks / "stage.json").get("hints", {})
    texts: list[str] = written.get(page.language) or next(filter(None, written.values()), [])
    return "\n".join(
        folded(page.word(f"help.{name}"), fenced(text) if name == "pseudocode" else _plain(text))
        for name, text in zip(("idea", "steps", "pseudocode"), texts, strict=False)
    )


def answer(page: Page) -> str:
    """The only block that may hold a solution: a handout leaves it out."""
    listings = [
        (f"`{path.name}`\n\n" if page.stage.program else "") + fenced(page.read(path), "cpp")
        for path in page.kit.reference_files(page.stage)
    ]
    return folded(page.word("help.answer"), "\n".join(listings))


def mistakes(page: Page) -> str:
    titles = _mistake_titles(page)
    return "".join(
        f"- [{titles[name]}](troubleshooting.md#{name})\n"
        for name in _mistakes_of(page.stage)
        if name in titles
    )


def explanations(page: Page) -> str:
    """Every mistake that the feedback can name, in the order of the stages."""
    messages = page.kit.messages()
    titles = _mistake_titles(page)
    seen_in: dict[str, list[str]] = {}
    for stage in page.stages:
        for name in _mistakes_of(stage):
            seen_in.setdefault(name, []).append(f"[{stage.number}]({stage.id}.md)")
    elsewhere = {name for stage in page.kit.stages for name in _mistakes_of(stage)} - set(seen_in)
    sections = []
    for name in dict.fromkeys([*seen_in, *titles]):
        if name not in titles or name in elsewhere:
            continue
        where = page.word("seen", stages=", ".join(seen_in[name])) if name in seen_in else ""
        explanation = _plain(messages[f"mistake.{name}"][page.language])
        label = f"`{name}` · {where}".removesuffix(" · ")
        sections.append(f'<a id="{name}"></a>\n\n### {titles[name]}\n\n{explanation}\n\n{label}\n')
    return "\n".join(sections)


def stages(page: Page) -> str:
    rows = [
        f"| [{stage.number} {stage.title[page.language]}]({stage.id}.md) "
        f"| {page.word(f'part.{outline.part_of(stage)}')} | {_file_of(page, stage)} |\n"
        for stage in page.stages
    ]
    head = " | ".join(map(page.word, ("stage", "level", "file")))
    return f"| {head} |\n|---|---|---|\n{''.join(rows)}"


def navigation(page: Page) -> str:
    """For a git host. The site has its own."""
    order = outline.written_pages(page.path.parent, page.kit.stages)
    here = order.index(page.name)
    other = "zh" if page.language == "en" else "en"

    def link(name: str) -> str:
        return f"[{outline.title_of(page.path.with_name(f'{name}.md'))}]({name}.md)"

    links = [
        *(f"← {link(name)}" for name in order[:here][-1:]),
        f"[{word('language', other)}](../{other}/{page.name}.md)",
        *(f"{link(name)} →" for name in order[here + 1 : here + 2]),
    ]
    return f"\n---\n\n{' · '.join(links)}\n"


def _file_of(page: Page, stage: Stage) -> str:
    return page.word("own-files") if stage.program else f"`{stage.file_name}`"


def _cell(title: str) -> str:
    return _plain(title).replace("|", "\\|")


def _mistakes_of(stage: Stage) -> list[str]:
    wrong_answers = (stage.home / "reference" / stage.id).glob("mistakes/*")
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


_OF_THE_STAGES = (task, criteria, check, hints, answer, mistakes, explanations, stages)
# A site makes these anew, since a course may have changed its stages.
OF_THE_STAGES: dict[str, Callable[[Page], str]] = {make.__name__: make for make in _OF_THE_STAGES}
EXCERPTS: dict[str, Callable[..., str]] = {
    **OF_THE_STAGES,
    "code": code,
    "table": table,
    "navigation": navigation,
}
