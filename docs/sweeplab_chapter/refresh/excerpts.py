"""The blocks that are copied from files, and so need no program to be run."""

import re
from collections.abc import Callable

from sweeplab.errors import UserError
from sweeplab_chapter import outline
from sweeplab_chapter.markdown import listing
from sweeplab_chapter.page import Page
from sweeplab_chapter.refresh.measurements import table
from sweeplab_chapter.stage_blocks import STAGE_BLOCKS
from sweeplab_chapter.words import word


def code(page: Page, place: str, name: str | None = None) -> str:
    """A whole file, or the function or type called `name` in it."""
    text = page.read(place)
    if name is not None:
        start = rf"^\w[^\n(]*\b{re.escape(name)}\b"
        found = re.search(rf"{start}[^\n]*(?:;$|\{{$.*?^\}};?$)", text, re.MULTILINE | re.DOTALL)
        if found is None:
            raise UserError(f"{page.path} quotes {name}, which is not in {place}. Fix its marker.")
        text = found[0]
    return listing(text, place)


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


EXCERPTS: dict[str, Callable[..., str]] = {
    **STAGE_BLOCKS,
    "code": code,
    "table": table,
    "navigation": navigation,
}
