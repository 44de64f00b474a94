"""Takes out of a handout's page whatever speaks of a stage that the handout lacks."""

import re
from collections.abc import Collection

from sweeplab_chapter.markdown import FENCED_CODE

_NUMBER = r"\[?\d\d(?:\]\([^()\s]*\))?"
_MENTION = re.compile(
    rf"\b[Ss]tages? {_NUMBER}(?:(?:, | and | or | to ){_NUMBER})*(?!\d)"
    rf"|第 {_NUMBER}(?:(?:、| 到 | 和 ){_NUMBER})* 关"
    r"|\]\(\d\d-"
)
_NEEDS = re.compile(r"^<!-- needs ([\d ]+|answers) -->\n+", re.MULTILINE)
_CODE = re.compile(f"({FENCED_CODE})", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.?!] )(?=[A-Z`\[*])|(?<=[。？！])")
_HEADING = re.compile(r"^(?:<!-- needs .*\n+)?(?:<a id=.*\n+)?(#+) ", re.MULTILINE)
_BULLET = re.compile(r"^(?:- |\d+\. )?")
_QUESTION_END = "</details>\n"


def without_omitted(text: str, present: Collection[str]) -> str:
    """`present` holds the numbers of the site's stages, and "answers" if it has those."""
    while marker := _NEEDS.search(text):
        rest = text[marker.end() :]
        if not any(word in present for word in marker[1].split()):
            rest = rest[_length_of_first_part(rest) :]
        text = text[: marker.start()] + rest
    pieces = _CODE.split(text)
    pieces[::2] = [
        "".join(_line(line, present) for line in prose.splitlines(keepends=True))
        for prose in pieces[::2]
    ]
    return "".join(pieces)


def _length_of_first_part(text: str) -> int:
    """Of the question, section or paragraph that `text` begins with."""
    if text.startswith("<!-- question"):
        return text.index(_QUESTION_END) + len(_QUESTION_END)
    if heading := _HEADING.match(text):
        for other in _HEADING.finditer(text, heading.end()):
            if len(other[1]) <= len(heading[1]):
                return other.start()
        return len(text)
    return len("".join(text.partition("\n\n")[:2]))


def _line(line: str, present: Collection[str]) -> str:
    """A table's row goes whole. Elsewhere a sentence goes."""
    if not _names_omitted(line, present):
        return line
    if line.startswith("|"):
        return ""
    bullet = _BULLET.findall(line)[0]
    sentences = _SENTENCE_END.split(line.removeprefix(bullet).rstrip("\n"))
    kept = "".join(each for each in sentences if not _names_omitted(each, present)).rstrip()
    return f"{bullet}{kept}\n" if kept else ""


def _names_omitted(text: str, present: Collection[str]) -> bool:
    mentions = " ".join(_MENTION.findall(text))
    return any(number not in present for number in re.findall(r"\d\d", mentions))
