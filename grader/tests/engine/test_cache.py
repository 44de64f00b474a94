import errno
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sweeplab.cache import Store, cache_folder, claim, digest
from sweeplab.errors import GraderFault
from sweeplab.judging.machine_lock import MachineLock

KEY = digest("key")


def test_parts_of_a_key_do_not_run_together():
    assert len({digest("ab", "c"), digest("a", "bc"), digest(b"ab", b"c"), digest(b"abc")}) == 4


def test_a_damaged_entry_is_a_miss(tmp_path):
    store = Store(tmp_path)
    store.put(KEY, b"a verdict" * 100)
    assert store.get(KEY) == b"a verdict" * 100
    (entry,) = tmp_path.glob("*/*")
    entry.write_bytes(entry.read_bytes()[:-3])
    assert store.get(KEY) is None


def test_an_entry_under_another_key_is_a_miss(tmp_path):
    store, other = Store(tmp_path), digest("other")
    store.put(KEY, b"passed")
    store.put(other, b"failed")
    first, second = tmp_path.glob("*/*")
    first.write_bytes(second.read_bytes())
    assert (store.get(KEY), store.get(other)) in [(b"passed", None), (None, b"failed")]


def test_a_full_disk_leaves_no_entry_and_no_error(tmp_path, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "replace", full)
    Store(tmp_path).put(KEY, b"a verdict")
    assert list(tmp_path.glob("*/*")) == []


def test_readers_never_see_half_of_an_entry(tmp_path):
    store, contents = Store(tmp_path), [os.urandom(50_000) for _ in range(4)]

    def write_and_read(number):
        store.put(KEY, contents[number % 4])
        return store.get(KEY)

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(write_and_read, range(60))) <= set(contents)


def test_the_cache_is_private_and_follows_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("SWEEPLAB_CACHE", str(tmp_path / "chosen"))
    assert cache_folder().parent == tmp_path / "chosen"
    assert cache_folder().stat().st_mode & 0o077 == 0
    monkeypatch.delenv("SWEEPLAB_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert cache_folder().parent == tmp_path / "sweeplab"


def test_a_cache_that_cannot_be_written_names_the_remedy(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SWEEPLAB_CACHE", str(tmp_path / "file"))
    with pytest.raises(GraderFault, match="SWEEPLAB_CACHE"):
        cache_folder()


def test_only_long_unused_kits_are_dropped(tmp_path):
    for name in ("old", "recent", "wanted"):
        (tmp_path / name).mkdir()
    for name in ("old", "wanted"):
        os.utime(tmp_path / name, (0, 0))
    claim(tmp_path / "wanted")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["recent", "wanted"]


def test_a_retry_waits_until_it_is_alone():
    machine, entered = MachineLock(), threading.Event()

    def retry():
        with machine.alone():
            entered.set()

    with ThreadPoolExecutor() as pool, machine.shared():
        pool.submit(retry)
        assert not entered.wait(0.1)
    assert entered.is_set()
