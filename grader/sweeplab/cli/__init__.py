"""The `sweeplab` command. It parses, calls and prints."""

import sys

WINDOWS_ROUTE = """\
Sweeplab's grader needs Linux to keep students' code away from your files.
On Windows it runs in WSL 2:

  1. In PowerShell, as administrator: wsl --install
  2. Restart, and open Ubuntu from the Start menu.
  3. Install Sweeplab there, as docs/manual/instructors.md describes.

Your Windows files are then under /mnt/c, as in /mnt/c/Users/you/Downloads.
Students need none of this: the stages build natively on Windows."""


def main() -> None:
    if sys.platform in ("win32", "cygwin", "msys"):
        print(WINDOWS_ROUTE, file=sys.stderr)
        sys.exit(2)
    try:
        # Imported only now, because the rest of the grader needs POSIX even to load.
        from sweeplab.cli.app import run
    except KeyboardInterrupt:
        sys.exit(130)
    run()
