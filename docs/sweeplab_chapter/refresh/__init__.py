"""Keeps the pages' code, hints, transcripts and plots the same as the kit's."""

from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.kit import Kit
from sweeplab.kit.stage import LANGUAGES
from sweeplab_chapter import outline
from sweeplab_chapter.markers import Block, replace_blocks
from sweeplab_chapter.page import Page
from sweeplab_chapter.refresh import measurements
from sweeplab_chapter.refresh.excerpts import EXCERPTS
from sweeplab_chapter.refresh.programs import Programs
from sweeplab_chapter.refresh.transcripts import TRANSCRIPTS

__all__ = ["Programs", "refresh", "stale_files"]


def stale_files(kit: Kit, programs: Programs | None) -> dict[Path, str]:
    """Each file that has drifted, with its right text. With no programs, transcripts stay."""
    wanted = {}
    for language in LANGUAGES:
        for name in outline.written_pages(kit.root / "docs" / language, kit.stages):
            page = Page(kit, language, name, kit.stages)
            wanted[page.path] = _fresh_text(page, programs)
        for name in measurements.COLUMNS:
            figure = kit.root / "docs/figures" / f"{name}.{language}.svg"
            wanted[figure] = measurements.plot(kit, name, language)
    return {
        path: text
        for path, text in wanted.items()
        if not path.is_file() or path.read_text(encoding="utf-8") != text
    }


def refresh(kit: Kit, programs: Programs | None) -> list[Path]:
    if programs is not None:
        measurements.record(kit, programs)
    stale = stale_files(kit, programs)
    for path, text in stale.items():
        path.write_text(text, encoding="utf-8", newline="\n")
    return list(stale)


def _fresh_text(page: Page, programs: Programs | None) -> str:
    def fill(block: Block) -> str:
        if block.kind in EXCERPTS:
            return block.holding(EXCERPTS[block.kind](page, *block.arguments))
        if block.kind not in TRANSCRIPTS:
            kinds = ", ".join([*EXCERPTS, *TRANSCRIPTS])
            raise UserError(f"{page.path} asks for '{block.kind}'. Choose one of: {kinds}.")
        if programs is None:
            return block.holding(block.body)
        return block.holding(TRANSCRIPTS[block.kind](page, programs, *block.arguments))

    return replace_blocks(page.path.read_text(encoding="utf-8"), fill)
