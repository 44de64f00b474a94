"""Times every command of a student and an instructor, against building a hello-world.

python tests/benchmark_commands.py [--only student|instructor]

Each command is timed at its first use, at a later use, and then on ten times its usual input.
It starts with an empty cache, and needs an idle machine.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import whole_programs
from benchmark_loop import SWEEPLAB, Benchmark, saved_again
from kit import REPOSITORY, STAGES, Kit, mistake, reference

sys.path.insert(0, str(REPOSITORY / "grader/tests"))
sys.path.insert(0, str(REPOSITORY / "grader/samples"))
from make_class import make_class
from moodle.server import TOKEN, Moodle
from moodle.teacher import JOSE, Teacher

SAMPLE_COURSE = REPOSITORY / "grader/samples/course.toml"
WRONG = mistake("04", "neighbour-missed")


def ten_times_as_long(source):
    helper = "int helper{0}(int n) {{\n    int sum = 0;\n    while (n > 0) {{\n"
    helper += "        sum += n--;\n    }}\n    return sum;\n}}\n"
    count = 9 * source.count("\n") // helper.count("\n")
    return source + "".join(map(helper.format, range(count)))


def empty_board(rows, cols):
    return "mines=" + "/".join(["0" * cols] * rows)


class Commands(Benchmark):
    def row(self, label, usual, large=None):
        """`usual` and `large` each run the command once."""
        hellos = [self.hello()]
        waits = [self.seconds(action) for action in (usual, usual, large) if action]
        hellos += [self.hello(), self.hello()]
        ratios = [f"{wait / statistics.median(hellos):.1f}" for wait in waits]
        print(f"| {label} | {' | '.join([*ratios, ''][:3])} |", flush=True)

    def typed(self, line, status=0, input=""):
        def run():
            result = self.kit.run(*line.split(), input=input)
            assert result.returncode == status, result.stdout

        return run

    def edited(self, source, line, status):
        def run():
            self.kit.write("04", saved_again(source))
            self.typed(line, status)()

        return run

    def sweeplab(self, *words):
        def run():
            done = subprocess.run([*SWEEPLAB, *map(str, words)], capture_output=True, check=False)
            assert done.returncode == 0, done.stdout + done.stderr

        return run

    def student(self):
        self.kit = Kit(self.folder / "kit")
        shutil.unpack_archive(self.archive, self.kit.root)
        self.row("`./check`, before any edit", self.typed("sh check", 1))
        for line in ("build/coach", "build/coach rules 04", "build/coach hint 04"):
            self.row(f"`{line}`", self.typed(line))

        self.kit.solve("01", "02", "03")
        self.typed("ctest --test-dir build -R 0[1-3]")()
        for label, source, line, status in (
            ("`./check`, a wrong edit", WRONG, "sh check 04", 1),
            ("`./check`, a compile error", WRONG + "int", "sh check 04", 1),
            ("`coach trace`, a wrong edit", WRONG, "build/coach trace 04", 0),
            ("`./check`, a right edit", reference("04"), "sh check 04", 0),
            ("`ctest -R`, a right edit", reference("04"), "ctest --test-dir build -R 04", 0),
        ):
            long = ten_times_as_long(source)
            self.row(label, self.edited(source, line, status), self.edited(long, line, status))
        self.row("`coach quiz`", self.typed("build/coach quiz 04", input="0\n" * 9))

        self.kit.solve(*STAGES)
        self.row("`ctest`, stages 01 to 15", self.typed("ctest --test-dir build"))
        for command in ("try", "trace"):
            line = f"build/coach {command} 08 row=1 col=1 "
            small, large = empty_board(4, 4), empty_board(13, 13)
            self.row(f"`coach {command}`", self.typed(line + small), self.typed(line + large))
        self.row("`coach debug`", self.typed("build/coach debug 04", input="continue\nquit\n"))
        game, moves = "build/minesweeper --seed 1 --level ", "1\n5 5\nquit\n"
        easy, large = (self.typed(game + level, input=moves) for level in ("easy", "24x30x99"))
        self.row("`minesweeper`, one move", easy, large)
        self.row("`experiments --quick`", self.typed("build/experiments --quick"))
        wins = "build/experiments wins --games "
        self.row("`experiments wins`, 20 games", self.typed(wins + "20"), self.typed(wins + "200"))
        program = whole_programs.in_c()
        self.row("`ctest -R 16`, an edit in C", lambda: self.edit_program(program))
        self.row("`coach submit`", self.typed("build/coach submit"))
        self.row("`coach reset`", self.edited(WRONG, "build/coach reset 04", 0))

    def instructor(self):
        numbers = iter(range(17, 99))
        course = ("--course", SAMPLE_COURSE)
        self.row("`sweeplab --help`", self.sweeplab("--help"))
        self.row("`doctor`", self.sweeplab("doctor"))
        self.row("`init`", lambda: self.sweeplab("init", f"{next(numbers)}.toml")())
        self.row("`handout`", self.sweeplab("handout", *course, "--out", "week.zip"))
        for platform in ("gradescope", "classroom50"):
            self.row(f"`package {platform}`", self.sweeplab("package", platform, *course))

        def graded(copies, *more):
            name = f"class-{next(numbers)}"
            self.write_class(Path(name), copies)
            return self.sweeplab("grade", name, *course, "--out", f"{name}-results", *more)

        small, large = graded(1), graded(10)
        fresh = iter([small, graded(1)])
        self.row("`grade`, 12 new uploads", lambda: next(fresh)(), large)
        self.row("`grade` again, with nothing new", small, large)
        fresh = iter([graded(1, "--questions"), graded(1, "--questions")])
        self.row("`grade --questions`, 12 new uploads", lambda: next(fresh)())

        def check(source):
            Path("mine_counting.cpp").write_text(saved_again(source))
            self.sweeplab("check", "mine_counting.cpp", *course, "--stages", "04")()

        long = ten_times_as_long(WRONG)
        self.row("`check`, a wrong file", lambda: check(WRONG), lambda: check(long))
        names, own = iter(["17-row-mines", "18-column-mines"]), ("--course", "17.toml")
        self.row("`new-stage`", lambda: self.sweeplab("new-stage", next(names), *own)())
        self.moodle()

    def write_class(self, folder, copies):
        """Copies of the sample class, in which no two files are the same."""
        with tempfile.TemporaryDirectory() as samples:
            make_class(Path(samples))
            for copy in range(copies):
                for student in Path(samples).iterdir():
                    own = shutil.copytree(student, folder / f"{10 + copy}{student.name[2:]}")
                    for file in own.iterdir():
                        file.write_bytes(file.read_bytes() + f"// {own}\n".encode())

    def moodle(self):
        """Against the server on this machine that replays a real site's answers."""
        os.environ["SWEEPLAB_MOODLE_TOKEN"] = TOKEN
        with closing(Moodle()) as usual, closing(Moodle()) as large:
            for name, site, size in (("usual", usual, 30), ("large", large, 300)):
                Teacher(site).teaches("individual").site.grow(size, JOSE)
                Path("course.toml").rename(f"{name}.toml")
            pulls, pushes = [], []
            for name in ("usual", "large"):
                course = ("--course", f"{name}.toml", "--assignment", "week")
                pulls.append(self.sweeplab("moodle", "pull", *course, "--out", name))
                pushes.append(self.sweeplab("moodle", "push", f"{name}-results", "--yes"))
            self.row("`moodle pull`, 30 students", *pulls)
            for name in ("usual", "large"):
                self.sweeplab(
                    "grade", name, "--course", f"{name}.toml", "--out", f"{name}-results"
                )()
            self.row("`moodle push`, 30 students", *pushes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["student", "instructor"])
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["SWEEPLAB_CACHE"] = str(Path(scratch, "cache-of-the-handout"))
        commands = Commands(Path(scratch))
        os.environ["SWEEPLAB_CACHE"] = str(Path(scratch, "cache"))
        print(f"A hello-world takes {commands.hello():.2f} s, on {os.cpu_count()} cores.\n")
        print("| command | first use | later use | ten times the input |\n|---|---|---|---|")
        for person in [only] if only else ["student", "instructor"]:
            getattr(commands, person)()
