"""The students' copy of the kit, and solutions released after a deadline."""

from sweeplab.handout.archive import check_target, write_zip, zip_bytes
from sweeplab.handout.contents import handout_files, release_files
from sweeplab.handout.weeks import due_text, up_to, with_needed_stages

__all__ = [
    "check_target",
    "due_text",
    "handout_files",
    "release_files",
    "up_to",
    "with_needed_stages",
    "write_zip",
    "zip_bytes",
]
