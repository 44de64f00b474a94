"""Questions. The folded answer that a git host shows is also the key that the site marks by."""

import json
import re
from dataclasses import dataclass
from html import escape

from sweeplab.errors import UserError

_QUESTION = re.compile(
    r"^<!-- question ([a-z0-9-]+) -->\n(.*?^</details>\n)", re.MULTILINE | re.DOTALL
)
_OPTION = re.compile(r"^- ([A-Z])\. ", re.MULTILINE)
_KEY = re.compile(r"</summary>\s+\*\*(.+?)\*\*")


@dataclass(frozen=True)
class Question:
    id: str
    stars: int
    options: tuple[str, ...]  # their letters; none for a question that is filled in
    key: tuple[str, ...]  # the right letters, or every accepted text

    @property
    def kind(self) -> str:
        if not self.options:
            return "fill"
        return "single" if len(self.key) == 1 else "multiple"


def questions_in(text: str) -> list[Question]:
    return list(map(_read, _QUESTION.finditer(text)))


def mark_questions(text: str) -> str:
    """Wraps each question for questions.js. Without scripts it stays as it was written."""

    def wrap(match: re.Match[str]) -> str:
        question = _read(match)
        key = escape(json.dumps(question.key))
        data = f'data-id="{question.id}" data-kind="{question.kind}" data-key="{key}"'
        return f'<div class="question" {data}>\n\n{match[2]}\n</div>\n'

    return _QUESTION.sub(wrap, text)


def _read(match: re.Match[str]) -> Question:
    name, body = match[1], match[2]
    options = tuple(_OPTION.findall(body.partition("<details>")[0]))
    bold = _KEY.search(body)
    key = tuple(re.findall(r"[A-Z]" if options else r"`(.+?)`", bold[1])) if bold else ()
    stars = len(body) - len(body.lstrip("★"))
    if not stars or not key or (options and not set(key) <= set(options)):
        raise UserError(
            f"The question {name} must begin with its stars, and its answer with the key in "
            "bold. See docs/manual/chapter.md."
        )
    return Question(name, stars, options, key)
