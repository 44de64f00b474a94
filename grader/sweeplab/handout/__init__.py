"""The students' copy of the kit, and solutions released after a deadline."""

from sweeplab.handout.archive import check_target, write_zip, zip_bytes
from sweeplab.handout.contents import handout_files, release_files, with_needed_stages

__all__ = [
    "check_target",
    "handout_files",
    "release_files",
    "with_needed_stages",
    "write_zip",
    "zip_bytes",
]
