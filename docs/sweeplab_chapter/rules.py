"""A header's rules, set so that they wrap to any width in place of scrolling sideways."""

import re
from dataclasses import dataclass
from html import escape
from itertools import groupby

from sweeplab_chapter.markdown import fenced

_CODE = re.compile(r"^```cpp\n(.*?)^```\n", re.MULTILINE | re.DOTALL)
# What a line's text hangs from: a bullet, a number, or the first column of a table.
_LABEL = re.compile(r" *(?:- |\d\. )| +\S.*?  +(?=\S)| *")


@dataclass
class _Line:
    text: str
    hang: int
    is_picture: bool


def set_rules(markdown: str) -> str:
    return _CODE.sub(lambda code: _box(code[1]), markdown)


def _box(code: str) -> str:
    parts = []
    for is_comment, group in groupby(code.splitlines(), lambda line: line.startswith("//")):
        if is_comment:
            lines = "".join(map(_html, _rejoined([line[3:] for line in group])))
            parts.append(f'<div class="rule">{lines}</div>\n')
        elif declarations := "\n".join(group).strip():
            parts.append(fenced(declarations, "cpp"))
    return "\n".join(['<div class="rules">\n', *parts, "</div>\n"])


def _rejoined(comment: list[str]) -> list[_Line]:
    """Undoes the line breaks that only kept the header narrow."""
    lines: list[_Line] = []
    for text in comment:
        label = _LABEL.findall(text)[0]
        indent = len(text) - len(text.lstrip())
        last = lines[-1] if lines else None
        if text and last and last.text and indent == last.hang == len(label) and not _is_row(last):
            space = " " if last.text[-1].isascii() or text[indent].isascii() else ""
            last.text += space + text[indent:]
        else:
            lines.append(_Line(text, len(label), is_picture=indent >= 4))
    return lines


def _is_row(line: _Line) -> bool:
    """A line of a picture that has no label: the next one below it is another row."""
    return line.is_picture and not line.text[: line.hang].strip()


def _html(line: _Line) -> str:
    if not line.text:
        return '<div class="gap"></div>'
    if line.is_picture:
        text, hang = escape(line.text[4:]), line.hang - 4 or 2
        return f'<div class="picture" style="--hang: {hang}ch">{text}</div>'
    text = re.sub(r"`(.+?)`", r"<code>\1</code>", escape(line.text.strip(), quote=False))
    if text.startswith("- "):
        text = f"• {text[2:]}"
    return f'<div class="{"item" if line.hang else "prose"}">{text}</div>'
