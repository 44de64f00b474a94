"""Read 7z, rar and tar through libarchive, which runs only in the sandbox. See unpacker.cpp."""

import os
import re
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from ctypes.util import find_library
from functools import cached_property, partial
from pathlib import Path
from typing import IO, NamedTuple

from sweeplab.intake.limits import MB, Limits, Unreadable
from sweeplab.intake.tree import CHUNK, Chunks, Listing, decode_name
from sweeplab.kit import Kit
from sweeplab.sandbox.base import Sandbox
from sweeplab.sandbox.isolation import open_sandbox, survey
from sweeplab.sandbox.job import Budget, Job
from sweeplab.sandbox.own_programs import build_own_program
from sweeplab.tools import find_compiler

_SOURCE = Path(__file__).with_name("unpacker.cpp")
_MESSAGE = re.compile(rb"([a-z]+) (\d{1,19}) (\d{1,5})\n")
_BYTES_PER_SECOND = 16 * MB  # of the most that may be unpacked
_MEMORY_MB = 2048  # 7-Zip's largest usual dictionary fits


class Packing(NamedTuple):
    """In libarchive's words. Left to choose, it takes a rar that ends in a zip for that zip."""

    format: str
    filter: str


class Unpacker:
    """Use it in a `with` block. Nothing is built or started until an archive needs it."""

    def __init__(self, kit: Kit, *, sandbox: bool) -> None:
        self._kit = kit
        self._confined = sandbox
        self._stack = ExitStack()

    def __enter__(self) -> "Unpacker":
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @contextmanager
    def reading(self, stream: IO[bytes], packing: Packing, limits: Limits) -> Iterator["Reader"]:
        library, program, sandbox = self._library, self._program, self._sandbox
        os.lseek(stream.fileno(), 0, os.SEEK_SET)
        ours, theirs = socket.socketpair()
        descriptors = (stream.fileno(), theirs.fileno())
        seconds = 1 + limits.unpacked_bytes / _BYTES_PER_SECOND
        job = Job(
            (str(program), library, *packing, *map(str, descriptors)),
            Budget(cpu_seconds=seconds, wall_seconds=5 * seconds, memory_mb=_MEMORY_MB),
            reads=(program,),
            descriptors=descriptors,
        )
        with ours, ours.makefile("rb") as messages, ThreadPoolExecutor(1) as pool:
            running = pool.submit(sandbox.run, job)
            running.add_done_callback(lambda _: theirs.close())
            try:
                yield Reader(messages, ours.sendall)
            except (EOFError, ConnectionError) as error:
                running.result()  # raises if the sandbox failed, and not libarchive
                raise Unreadable("intake.unreadable") from error
            finally:
                sandbox.launcher.stop()
                running.exception()
                sandbox.launcher.resume()

    @cached_property
    def _library(self) -> str:
        if name := find_library("archive"):
            return name
        raise OSError("libarchive is not installed (Debian, Ubuntu: libarchive-tools)")

    @cached_property
    def _program(self) -> Path:
        return build_own_program("unpacker", _SOURCE, find_compiler(), "-ldl")

    @cached_property
    def _sandbox(self) -> Sandbox:
        sandbox = open_sandbox(survey(self._kit, find_compiler()), wanted=self._confined)
        self._stack.callback(sandbox.close)
        return sandbox


class Reader:
    """The grader's end of the socket. It trusts nothing that it is told."""

    def __init__(self, messages: IO[bytes], answer: Callable[[bytes], None]) -> None:
        self._messages = messages
        self._answer = answer

    def list_entries(
        self, listing: Listing, spool: IO[bytes], needed: Callable[[str, int], bool]
    ) -> list[Chunks]:
        """Such an archive is read from start to end, so `needed` files are copied into `spool`.

        Returns the contents of those.
        """
        copied: list[Chunks] = []
        for kind, size, name in self._until(b"end"):
            path = decode_name(name)
            if kind == b"folder":
                listing.add_folder(path)
            elif kind != b"file":
                listing.add_file(path, size, None)
            elif needed(path, size):
                copied.append(partial(_read_spool, spool, spool.tell(), size))
                listing.add_file(path, size, copied[-1])
                self._answer(b"y")
                self._copy(size, spool)
            else:
                listing.add_file(path, size, lambda: iter(()))
                self._answer(b"n")
        return copied

    def _copy(self, size: int, spool: IO[bytes]) -> None:
        for _, _, data in self._until(b"done"):
            size -= spool.write(data)
            if size < 0:
                break
        if size:
            raise Unreadable("intake.unreadable")

    def _until(self, last: bytes) -> Iterator[tuple[bytes, int, bytes]]:
        while line := self._messages.readline(64):
            message = _MESSAGE.fullmatch(line)
            if not message:
                raise Unreadable("intake.unreadable")
            kind, body = message[1], self._messages.read(int(message[3]))
            if kind == last:
                return
            if kind == b"error":
                locked = re.search(b"crypt|passphrase", body, re.IGNORECASE)
                raise Unreadable("intake.encrypted" if locked else "intake.unreadable")
            yield kind, int(message[2]), body
        raise EOFError


def _read_spool(spool: IO[bytes], start: int, size: int) -> Iterator[bytes]:
    for offset in range(start, start + size, CHUNK):
        spool.seek(offset)
        yield spool.read(min(CHUNK, start + size - offset))
