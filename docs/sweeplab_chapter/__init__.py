"""The course chapter: Markdown under docs/, built into a site."""

from sweeplab_chapter.site import build_site, chapter_files

__all__ = ["build_site", "chapter_files"]
