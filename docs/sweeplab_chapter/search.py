"""A Sphinx extension for searching Chinese, which has no spaces between its words.

Sphinx cuts the pages into dictionary words but not the query, so a phrase finds nothing.
Here both are cut into overlapping pairs of characters, which needs no dictionary.
"""

import re

from sphinx.application import Sphinx
from sphinx.search import SearchLanguage
from sphinx.util.typing import ExtensionMetadata

_RUN = re.compile(r"([\u4e00-\u9fff]+)|([A-Za-z0-9_]+)")


class CharacterPairs(SearchLanguage):
    lang = "zh"
    language_name = "Chinese"
    js_splitter_code = r"""
var splitQuery = (query) =>
  (query.match(/[\u4e00-\u9fff]+|[A-Za-z0-9_]+/g) || []).flatMap((run) =>
    /^\w/.test(run) || run.length === 1
      ? [run]
      : Array.from(run.slice(1), (_, start) => run.slice(start, start + 2)));
"""

    def split(self, input: str) -> list[str]:
        terms: list[str] = []
        for chinese, latin in _RUN.findall(input):
            pairs = [chinese[start : start + 2] for start in range(len(chinese) - 1)]
            terms += [latin] if latin else [*chinese, *pairs]
        return terms

    def stem(self, word: str) -> str:
        return word.lower()


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_search_language(CharacterPairs)
    return {"parallel_read_safe": True}
