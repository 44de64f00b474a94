"""Turns the Markdown that a git host shows into the Markdown that Sphinx reads."""

import re
from collections.abc import Mapping, Sequence

from docutils.nodes import make_id

from sweeplab_chapter.drawings import draw_pictures
from sweeplab_chapter.markers import Block, replace_blocks
from sweeplab_chapter.questions import mark_questions

_ANCHOR = re.compile(r'^<a id="([a-z0-9-]+)"></a>\n+(?=#)', re.MULTILINE)
_WIDGET = re.compile(r"^<!-- widget ([a-z-]+) -->$", re.MULTILINE)
_HEADING_OR_CODE = re.compile(r"^```(?s:.*?)^```$|^##+ (.+)$", re.MULTILINE)
_STAGE_ROW = re.compile(r"^\| \[.+?\]\((.+?)\.md\).*\n", re.MULTILINE)


def chapter_page(text: str, stage_ids: Sequence[str], *, answers: bool) -> str:
    def unwrap(block: Block) -> str:
        if block.kind == "navigation" or (block.kind == "answer" and not answers):
            return ""
        if block.kind == "stages":
            return _STAGE_ROW.sub(lambda row: row[0] if row[1] in stage_ids else "", block.body)
        return block.body

    text = replace_blocks(text, unwrap)
    text = _ANCHOR.sub(r"(\1)=\n", text)
    text = _WIDGET.sub(r'<div class="widget" data-widget="\1"></div>', text)
    return draw_pictures(mark_questions(text))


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
