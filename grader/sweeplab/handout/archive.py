"""Writing the zips that Sweeplab hands out."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.files import write_atomically

_MARK = b"Packed by Sweeplab"
# A zip has no time zone. Today's time could lie in a student's future, which upsets builds.
_LONG_AGO = (2020, 1, 1, 0, 0, 0)
_UNIX = 3


def zip_bytes(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = _MARK
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name, _LONG_AGO)
            entry.create_system = _UNIX
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def check_target(path: Path) -> None:
    """Called before the slow work, so that a wrong --out is heard of at once."""
    if path.suffix.lower() != ".zip":
        raise UserError(f"--out must name a zip file, such as {path.stem or 'sweeplab'}.zip.")
    if path.exists() and not _is_ours(path):
        raise UserError(f"{path} exists, and Sweeplab did not pack it. Move it or choose a name.")


def write_zip(path: Path, files: Mapping[str, bytes], *, secret: bool = False) -> None:
    check_target(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, zip_bytes(files), 0o600 if secret else 0o644)
    except OSError as error:
        raise UserError(
            f"{path} cannot be written: {error.strerror}. Choose another place with --out."
        ) from error


def _is_ours(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _MARK
    except (OSError, zipfile.BadZipFile):
        return False
