"""Whatever happens to the cache, it is noticed and built again, and no grade changes."""

import os
import shutil

import pytest
from engine_support import counting, judge_counting

from sweeplab.cache import BuiltFolder, cache_folder
from sweeplab.engine import Engine


def zero_but_keep_size_and_date(path):
    before = path.stat()
    path.write_bytes(bytes(before.st_size))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def replace_by_folder(path):
    path.unlink()
    (path / "inner").mkdir(parents=True)


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "zeroed": zero_but_keep_size_and_date,
    "deleted": lambda path: path.unlink(),
    "not executable": lambda path: path.chmod(0o644),
    "a folder": replace_by_folder,
    "its folder deleted": lambda path: shutil.rmtree(path.parent),
    "a stray neighbour": lambda path: path.with_name("stray").touch(),
    "the record emptied": lambda path: (path.parents[1] / "checksums.json").write_bytes(b""),
    "the record a folder": lambda path: replace_by_folder(path.parents[1] / "checksums.json"),
}


class Builder:
    """Like make, it trusts any file that is there."""

    def __init__(self, path):
        self.path, self.made, self.alarms = path, [], []
        self.folder = BuiltFolder(path, ("own",), on_damage=lambda: self.alarms.append(1))

    def ensure(self, *parts):
        self.made.clear()
        self.folder.ensure(self.build, parts)
        return self.made

    def build(self, parts, _lock):
        for program in (self.path / part / "program" for part in parts):
            if not program.exists():
                program.parent.mkdir(exist_ok=True)
                program.write_text("whole")
                program.chmod(0o700)
                self.made.append(program.parent.name)


@pytest.fixture
def builder(tmp_path):
    made = Builder(tmp_path / "built")
    assert made.ensure("a", "b") == ["a", "b"]
    return made


def test_only_new_parts_are_built_and_unchecked_children_are_left_alone(builder):
    (builder.path / "own").touch()
    os.utime(builder.path / "a/program", (0, 0))
    assert builder.ensure("a", "c") == ["c"]
    assert builder.ensure("a", "b", "c") == []
    assert (builder.path / "own").exists()
    assert builder.alarms == []


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_noticed_once_and_mended(builder, damage):
    program = builder.path / "a/program"
    DAMAGE[damage](program)
    assert ("b" in builder.ensure("a", "b")) == ("record" in damage)
    assert list(program.parent.iterdir()) == [program]
    assert (program.read_text(), program.stat().st_mode & 0o777) == ("whole", 0o755)
    assert builder.ensure("a", "b") == []
    assert builder.alarms == [1]


def test_a_part_that_was_damaged_while_unwanted_is_built_when_it_is_wanted(builder):
    DAMAGE["emptied"](builder.path / "b/program")
    assert builder.ensure("a") == []
    assert builder.ensure("b") == ["b"]


def test_what_an_interrupted_build_left_is_not_trusted(builder):
    def interrupted(*_):
        (builder.path / "c").mkdir()
        (builder.path / "c/program").write_text("ha")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        builder.folder.ensure(interrupted, ["c"])
    assert builder.ensure("a", "c") == ["c"]


@pytest.mark.full
def test_a_real_cache_gives_the_same_verdicts_after_damage(
    kit, stages, settings, tmp_path, monkeypatch
):
    monkeypatch.setenv("SWEEPLAB_CACHE", str(tmp_path))
    texts = [counting(), counting(counted="if (count == 3) return 2;")]

    def verdicts_and_alarm():
        said = []
        with Engine.prepare(kit, stages[1:], settings, said.append) as engine:
            return [judge_counting(engine, text) for text in texts], "damaged" in " ".join(said)

    def empty(*patterns):
        for pattern in patterns:
            paths = [path for path in cache_folder().glob(pattern) if path.is_file()]
            assert paths, pattern
            for path in paths:
                path.write_bytes(b"")

    expected, alarm = verdicts_and_alarm()
    assert ([verdict.status for verdict in expected], alarm) == (["passed", "failed"], False)

    empty("kits/*/store/*/*", "supervisors/*/supervisor")
    assert verdicts_and_alarm() == (expected, False)

    (stale := next(cache_folder().glob("kits/*/store")) / "reached with damaged files").touch()
    built = ("**/01-*.so", "referee", "suite-04*", "toolchain.json", "**/*.gch", "**/build.make")
    empty(*(f"kits/*/build/{name}" for name in built))
    empty("kits/*/kit/stages/04*/*.hpp", "kits/*/kit/stages/04*/checks/*.json")
    assert verdicts_and_alarm() == (expected, True)
    assert not stale.exists()
