"""Small results, such as verdicts and students' modules, by key."""

import shutil
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sweeplab.files import write_atomically


@dataclass(frozen=True)
class Store:
    """Entries appear whole or not at all, so any number of runs may share a store.

    A damaged entry is a miss: zlib checks its bytes, and it begins with its own key.
    """

    folder: Path

    def get(self, key: str) -> bytes | None:
        try:
            label, _, content = zlib.decompress(self._path(key).read_bytes()).partition(b"\n")
        except (OSError, zlib.error):
            return None
        return content if label == key.encode() else None

    def put(self, key: str, content: bytes) -> None:
        with suppress(OSError):  # a full disk costs time later, never a result now
            self._path(key).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path(key), zlib.compress(key.encode() + b"\n" + content, 1))

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / key[2:]
