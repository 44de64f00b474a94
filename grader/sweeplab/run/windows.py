"""The grader needs Linux or macOS."""

import os

from sweeplab.errors import UserError


def refuse_native_windows() -> None:
    if os.name == "nt":
        raise UserError(
            "The grader does not run on Windows itself. Use WSL 2:\n"
            "  1. In PowerShell as administrator, run `wsl --install`, and restart.\n"
            "  2. In the Ubuntu window, run `sudo apt update`, then\n"
            "     `sudo apt install g++ make cmake doctest-dev bubblewrap libarchive-dev pipx`.\n"
            "  3. There, in Sweeplab's folder, run `pipx install .` and `sweeplab doctor`.\n"
            "Your Windows files are under /mnt/c. Students do not need WSL."
        )
