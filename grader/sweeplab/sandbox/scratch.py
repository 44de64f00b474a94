"""A run's temporary folder, which the next run removes if this one is killed."""

import os
import shutil
import stat
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from sweeplab.files import locked

_PREFIX = "sweeplab-run-"
_YOUNG_SECONDS = 5  # its owner may not have taken the lock yet


class Scratch:
    def __init__(self) -> None:
        parent = _open_temporary_folder()
        _remove_abandoned(parent)
        self.path = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
        self._held = ExitStack()
        self._held.enter_context(locked(self.path / "lock"))
        self.path.chmod(0o711)

    def close(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)
        self._held.close()


def _open_temporary_folder() -> Path:
    """One that another user can reach, which a personal TMPDIR is not."""
    folder = Path(tempfile.gettempdir()).resolve()
    reachable = all(path.stat().st_mode & stat.S_IXOTH for path in (folder, *folder.parents))
    return folder if reachable or os.geteuid() != 0 else Path("/tmp")


def _remove_abandoned(parent: Path) -> None:
    def in_use() -> None:
        raise BlockingIOError

    for folder in parent.glob(_PREFIX + "*"):
        with suppress(OSError):
            facts = folder.lstat()
            ours = stat.S_ISDIR(facts.st_mode) and facts.st_uid == os.geteuid()
            if ours and time.time() - facts.st_mtime > _YOUNG_SECONDS:
                with locked(folder / "lock", on_wait=in_use):
                    shutil.rmtree(folder)
