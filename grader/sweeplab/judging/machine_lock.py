"""Letting one job have the machine to itself."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class MachineLock:
    """Many may share it, or one may have it alone. Who waits to be alone goes next."""

    def __init__(self) -> None:
        self._door = threading.Lock()
        self._changed = threading.Condition()
        self._sharing = 0

    @contextmanager
    def shared(self) -> Iterator[None]:
        with self._door, self._changed:
            self._sharing += 1
        try:
            yield
        finally:
            with self._changed:
                self._sharing -= 1
                self._changed.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        with self._door:
            with self._changed:
                self._changed.wait_for(lambda: self._sharing == 0)
            yield
