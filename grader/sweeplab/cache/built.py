"""Folders that a compiler fills once, with a checksum of every file."""

import hashlib
import shutil
import stat
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from sweeplab.cache.folder import claim, writing_to
from sweeplab.files import locked, write_atomically

_LOCK = "lock"
_RECORD = "checksums.json"


class _Record(BaseModel):
    parts: set[str] = set()
    checksums: dict[str, str] = {}


@dataclass(frozen=True)
class BuiltFolder:
    """A file that differs from what the last finished build left is removed and built again.

    That covers a build that was cut short too, whose half-written files make would trust.
    """

    path: Path
    unchecked: Collection[str] = ()  # children that look after themselves
    on_wait: Callable[[], object] = lambda: None
    on_damage: Callable[[], object] = lambda: None

    def ensure(
        self, build: Callable[[Sequence[str], int], object], parts: Sequence[str] = ("all",)
    ) -> None:
        """Call `build` with the parts that are missing, if any, and a lock for `run_tool`."""
        with writing_to(self.path):
            claim(self.path)
            record = self._read_record()
            if record.parts.issuperset(parts) and not self._damaged(record):
                return
            with locked(self.path / _LOCK, self.on_wait) as lock:
                record = self._read_record()  # another run may have built them meanwhile
                if damaged := self._damaged(record):
                    self.on_damage()
                    record.parts.clear()
                    for place in damaged:
                        _remove(self.path / place)
                if missing := [part for part in parts if part not in record.parts]:
                    build(missing, lock)
                    self._write_record(record.parts.union(missing))

    def _read_record(self) -> _Record:
        try:
            return _Record.model_validate_json((self.path / _RECORD).read_bytes())
        except (OSError, ValidationError):
            return _Record()

    def _write_record(self, parts: set[str]) -> None:
        # Sandbox users must read these, whatever the umask. The cache's top keeps others out.
        for path in (self.path, *self._contents()):
            if not path.is_symlink():
                path.chmod(0o755 if path.stat().st_mode & stat.S_IXUSR else 0o644)
        record = _Record(parts=parts, checksums=self._checksums())
        _remove(self.path / _RECORD)
        write_atomically(self.path / _RECORD, record.model_dump_json().encode())

    def _damaged(self, record: _Record) -> list[str]:
        """What is changed, gone or new."""
        return sorted({place for place, _ in self._checksums().items() ^ record.checksums.items()})

    def _checksums(self) -> dict[str, str]:
        return {str(path.relative_to(self.path)): _checksum(path) for path in self._contents()}

    def _contents(self) -> Iterator[Path]:
        for child in self.path.iterdir():
            if child.name not in (_LOCK, _RECORD, *self.unchecked):
                yield child
                yield from child.rglob("*")


def _checksum(path: Path) -> str:
    """Of the bytes, since a power cut can leave a file its size and date, and only zeros."""
    try:
        mode = path.lstat().st_mode
        content = path.read_bytes() if stat.S_ISREG(mode) else b""
    except OSError:
        return "unreadable"
    return f"{mode:o} {hashlib.sha256(content).hexdigest()[:16]}"


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        path.chmod(0o700)
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
