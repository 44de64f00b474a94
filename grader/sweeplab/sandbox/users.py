"""Unprivileged user ids for a grader that runs as root, one for each running job."""

import errno
import pwd
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from sweeplab.errors import GraderFault

# Neither adduser nor systemd hands these out, and a container's 65536 ids include them.
_SPARE_IDS = range(60600, 61100)


@contextmanager
def spare_user() -> Iterator[int]:
    """An id that no account has and no other job is using, in this run or another."""
    for user in _SPARE_IDS:
        try:
            pwd.getpwuid(user)
        except KeyError:
            # A bound abstract name is a lock that needs no file and ends with its process.
            with socket.socket(socket.AF_UNIX) as lease:
                try:
                    lease.bind(f"\0sweeplab-user-{user}")
                except OSError as error:
                    if error.errno == errno.EADDRINUSE:
                        continue
                    raise
                yield user
                return
    raise GraderFault("No spare user id is left for the sandbox. Use fewer --jobs.")
