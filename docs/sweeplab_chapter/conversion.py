"""Turns the Markdown that a git host shows into the Markdown that Sphinx reads."""

import re
from collections.abc import Mapping, Sequence
from html import escape

from docutils.nodes import make_id

from sweeplab.kit.stage import LANGUAGES
from sweeplab.reports.drawn_lines import passages
from sweeplab.text.decoding import decode
from sweeplab_chapter.drawings import draw_pictures
from sweeplab_chapter.markdown import FENCED_CODE
from sweeplab_chapter.markers import Block, replace_blocks
from sweeplab_chapter.omissions import without_omitted
from sweeplab_chapter.page import Page
from sweeplab_chapter.questions import mark_questions
from sweeplab_chapter.rules import set_rules
from sweeplab_chapter.stage_blocks import STAGE_BLOCKS

_ANCHOR = re.compile(r'^<a id="([a-z0-9-]+)"></a>\n+(?=#)', re.MULTILINE)
_WIDGET = re.compile(r"^<!-- widget ([a-z-]+) -->$", re.MULTILINE)
_HEADING_OR_CODE = re.compile(rf"{FENCED_CODE}|^##+ (.+)$", re.MULTILINE)
_OUTPUT = re.compile(r"^```text\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_PLAIN_PAGE = ("task", "criteria", "check", "hints")


def _source_text(page: Page) -> str:
    """As it was written. An instructor's stage may have its page in one language, or none."""
    stage = next((stage for stage in page.stages if stage.id == page.name), None)
    if stage is None:
        return page.read(page.path)
    for home in (stage.home, page.kit.root):
        for language in (page.language, *LANGUAGES):
            if (path := home / "docs" / language / f"{stage.id}.md").is_file():
                return decode(path.read_bytes()).text.replace("\r\n", "\n") + "\n"
    blocks = (Block(kind, "").holding("") for kind in _PLAIN_PAGE)
    return "\n".join([f"# {stage.number} {stage.title[page.language]}\n", *blocks])


def chapter_page(page: Page, *, answers: bool) -> str:
    def emptied(block: Block) -> str:
        return block.holding("" if block.kind in STAGE_BLOCKS else block.body)

    def unwrap(block: Block) -> str:
        if block.kind == "navigation" or (block.kind == "answer" and not answers):
            return ""
        body = STAGE_BLOCKS[block.kind](page) if block.kind in STAGE_BLOCKS else block.body
        return set_rules(body) if block.kind == "task" else body

    present = [stage.number for stage in page.stages] + ["answers"] * answers
    text = without_omitted(replace_blocks(_source_text(page), emptied), present)
    text = replace_blocks(text, unwrap)
    text = _ANCHOR.sub(r"(\1)=\n", text)
    text = _WIDGET.sub(r'<div class="widget" data-widget="\1"></div>', text)
    return _OUTPUT.sub(_output, draw_pictures(mark_questions(text)))


def _output(fence: re.Match[str]) -> str:
    """On a phone its sentences wrap, and its boards keep their shape."""
    spans = "".join(
        f'<span class="{"drawn" if each.drawn else "words"}" style="--columns: {each.columns}">'
        f"{escape(each.text)}</span>"
        for each in passages(fence[1])
    )
    # An empty line would end the HTML, and a bracket could be taken for a link.
    spans = spans.replace("\n", "&#10;").replace("[", "&#91;")
    return f'<div class="highlight-text"><div class="highlight"><pre>{spans}</pre></div></div>\n'


def manual_page(text: str) -> str:
    """Adds a git host's anchor to each heading for which Sphinx makes another."""

    def anchored(match: re.Match[str]) -> str:
        title = match[1] or ""
        anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        return match[0] if anchor == make_id(title) else f'<a id="{anchor}"></a>\n\n{match[0]}'

    return _HEADING_OR_CODE.sub(anchored, text)


def contents(parts: Mapping[str, Sequence[str]]) -> str:
    """The sidebar: each caption with its pages."""
    return "".join(
        "\n".join(["", "```{toctree}", ":hidden:", f":caption: {caption}", "", *names, "```", ""])
        for caption, names in parts.items()
    )
