"""What scripts/docs runs."""

import argparse
import shutil
import sys
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.kit import load_kit
from sweeplab.kit.stage import LANGUAGES
from sweeplab_chapter.refresh import Programs, refresh
from sweeplab_chapter.site import build_site


def main() -> None:
    kit = load_kit()
    parser = argparse.ArgumentParser("scripts/docs", description="Build the chapter's site.")
    parser.add_argument("--out", type=Path, default=kit.root / "site", metavar="DIR")
    parser.add_argument(
        "--refresh",
        nargs="?",
        const="all",
        choices=("all", "text"),
        help="update the pages' generated parts instead; 'text' runs no program",
    )
    parser.add_argument(
        "--kit-copy",
        type=Path,
        default=kit.root / "build-docs",
        metavar="DIR",
        help="where --refresh copies the kit and builds it",
    )
    options = parser.parse_args()

    if options.refresh:
        programs = Programs.copied(kit, options.kit_copy) if options.refresh == "all" else None
        for path in refresh(kit, programs):
            print(f"Updated {path.relative_to(kit.root)}")
        return
    _clear(options.out)
    build_site(kit, options.out)
    print(f"Open {options.out / 'index.html'}")


def _clear(out: Path) -> None:
    """Removes an earlier site, so that no deleted page lingers, and never anything else."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    if not any((out / language / "_static/words.js").is_file() for language in LANGUAGES):
        raise UserError(f"{out} holds something other than the site. Choose another --out.")
    for language in LANGUAGES:
        shutil.rmtree(out / language, ignore_errors=True)


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
