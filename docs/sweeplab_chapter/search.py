"""A Sphinx extension for searching Chinese, which has no spaces between its words.

Sphinx cuts the pages into dictionary words but not the query, so a phrase finds nothing.
Here the pages are cut into characters and overlapping pairs, which needs no dictionary. The
browser cuts the query into words, so that no pair that spans two words has to be found.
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
  [...new Intl.Segmenter("zh", { granularity: "word" }).segment(query.normalize("NFKC"))]
    .flatMap(({ segment }) => segment.match(/[\u4e00-\u9fff]+|[A-Za-z0-9_]+/g) || [])
    .flatMap((word) =>
      /^\w/.test(word) || word.length === 1
        ? [word]
        : Array.from(word.slice(1), (_, start) => word.slice(start, start + 2)));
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
