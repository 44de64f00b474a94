"""Generated parts of a page, which stand between two comments that a git host hides."""

import re
from collections.abc import Callable
from dataclasses import dataclass

_BLOCK = re.compile(r"^<!-- begin (.+?) -->\n(.*?)^<!-- end -->\n", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Block:
    call: str  # a kind, then its arguments: "code docs/examples/lab/main.cpp"
    body: str

    @property
    def kind(self) -> str:
        return self.call.split()[0]

    @property
    def arguments(self) -> list[str]:
        return self.call.split()[1:]

    def holding(self, body: str) -> str:
        return f"<!-- begin {self.call} -->\n{body}<!-- end -->\n"


def replace_blocks(text: str, replacement: Callable[[Block], str]) -> str:
    return _BLOCK.sub(lambda match: replacement(Block(match[1], match[2])), text)
