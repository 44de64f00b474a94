"""Small pieces of Markdown."""

import re

FENCED_CODE = r"^ *```(?s:.*?)^ *```$"  # for a pattern with re.MULTILINE
_MARKUP = re.compile(r"(`[^`\n]+`)|[\\`*<\[]")


def fenced(text: str, language: str = "text") -> str:
    lines = (line.rstrip() for line in text.strip("\n").splitlines())
    return "\n".join([f"```{language}", *lines, "```", ""])


def listing(code: str, file_name: str) -> str:
    return fenced(code, "c" if file_name.endswith((".c", ".h")) else "cpp")


def folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body.strip()}\n\n</details>\n"


def plain(text: str) -> str:
    """Text written for a terminal, made safe for Markdown. Its code spans stay."""
    joined_chinese = re.sub(r"(?<=[^\x00-\x7f])\n +", "", text)
    return _MARKUP.sub(lambda mark: mark[1] or f"\\{mark[0]}", joined_chinese)
