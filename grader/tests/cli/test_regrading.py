"""The output folder remembers its inputs, so that a forgotten flag changes no grade."""

import random
import shutil
from pathlib import Path

import pytest
from classroom import course_text, write_upload
from cli.desk import GRADE, held, read, results, scores, uploaded, write

AGAIN = "grade class --out out"
TWO = "[assignments.two]\nstages = { 02 = 5 }\n"


def test_every_input_is_read_again_and_that_is_said(sweeplab):
    write("course.toml", course_text("", "marks.style = 4") + TWO)
    write("r.csv", "Username,Name\nann,Ann A\nbo,Bo B\n")
    write("s.csv", "Username,Lab\nann,EX\nbo,\n")
    write("m.csv", "id,style\nann,4\nbo,1\n")
    write_upload(Path("late/bo"), {"02": ""})
    flags = "--roster r.csv --sheet s.csv --marks m.csv --column Lab --add late --assignment one"
    sweeplab(f"{GRADE} {flags}")
    write("m.csv", "id,style\nann,4\nbo,2\n")
    assert f"from the last run: --course course.toml {flags} " in sweeplab(AGAIN).out
    assert (uploaded(), results()["students"][1]["name"]) == ({"ann": "EX", "bo": "102"}, "Bo B")


def test_the_questions_are_written_again_until_they_are_forgotten(sweeplab, monkeypatch):
    monkeypatch.setattr("sweeplab.cli.grade.set_questions", lambda *_: [])
    for command in (f"{GRADE} --questions", AGAIN):
        sweeplab(command)
        assert {path.name for path in Path("out/questions").iterdir()} == {"key.csv", "sheets.html"}
    sweeplab(f"{GRADE} --fresh")
    assert not Path("out/questions").exists()


def test_another_add_joins_the_remembered_ones(sweeplab):
    write_upload(Path("monday/cy"), {"01": ""})
    write_upload(Path("friday/cy"), {"02": ""})
    sweeplab(f"{GRADE} --add monday")
    sweeplab(f"{AGAIN} --add friday")
    assert scores()["cy"] == 100


def test_without_a_course_the_stages_are_remembered(sweeplab):
    sweeplab(f"{AGAIN} --stages 01")
    sweeplab(AGAIN)
    assert [stage["id"] for stage in results()["stages"]] == ["01-padded-board"]


def test_a_file_that_has_gone_is_an_error_and_fresh_forgets_it(sweeplab):
    write_upload(Path("late/bo"), {"02": ""})
    sweeplab(f"{GRADE} --add late")
    shutil.rmtree("late")
    ending = sweeplab(AGAIN)
    assert (ending.code, "--add late, which is no longer there" in ending.err) == (2, True)
    assert scores()["bo"] == 100
    sweeplab(f"{GRADE} --fresh")
    assert (sweeplab(AGAIN).code, scores()["bo"], held()) == (0, 70, {})


def test_the_terms_folder_can_be_moved(sweeplab, monkeypatch):
    sweeplab(GRADE)
    Path("moved").mkdir()
    for name in ("class", "out", "course.toml"):
        shutil.move(name, "moved")
    monkeypatch.chdir("moved/class")
    assert "No score has changed" in sweeplab("grade . --out ../out").out


@pytest.mark.parametrize("fresh", ["", "--fresh"])
@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("other.toml", "a-secret-seed", "another", 2),
        ("other.toml", "format = 1", 'format = 1\nname = "Another"', 2),
        ("other.toml", "one]\n\n[assignments.one.stages]\n01 = 40", "two.stages]", 2),
        ("course.toml", "one]\n\n[assignments.one.stages]\n01 = 40", "two.stages]", 2),
        ("course.toml", "a-secret-seed", "another", 0),
        ("course.toml", "assignments.one", "assignments.renamed", 0),
        ("copy.toml", "01 = 40", "01 = 50", 0),
    ],
)
def test_only_another_course_or_assignment_is_refused(sweeplab, file, old, new, code, fresh):
    sweeplab(GRADE)
    assert old in course_text()
    write(file, course_text().replace(old, new))
    ending = sweeplab(f"{AGAIN} --course {file} {fresh}")
    assert (ending.code, "an --out of its own" in ending.err) == (code, bool(code))


def test_a_folder_that_remembers_nothing_is_adopted_without_losing_an_upload(sweeplab):
    write_upload(Path("late/bo"), {"02": ""})
    sweeplab(f"{GRADE} --add late")
    Path("out/.sweeplab/memory.json").unlink()
    assert "Give --course and the other flags" in sweeplab(AGAIN).err
    for command in (GRADE, AGAIN):
        sweeplab(command)
        assert held() == {"bo": {"stale.upload"}}
    sweeplab(f"{AGAIN} --add late")
    assert held() == {}


def test_an_input_in_the_output_folder_is_never_deleted(sweeplab):
    write("s.csv", "Username,one\nann,\nbo,\n")
    sweeplab(f"{GRADE} --sheet s.csv")
    filled = read("out/upload/filled-s.csv")
    for _ in range(2):
        assert sweeplab(f"{GRADE} --sheet out/upload/filled-s.csv").code == 0
        assert read("out/upload/filled-s.csv") == filled
    assert sweeplab(f"{GRADE} --sheet s.csv").code == 0


def test_a_changed_download_asks_for_a_new_sheet_from_the_site(sweeplab):
    export = (
        "Student,ID,SIS Login ID,Section,one (5)\nPoints Possible,,,,100\nA,1,ann,S,\nB,2,bo,S,\n"
    )
    write("s.csv", export)
    sweeplab(f"{GRADE} --sheet s.csv")
    write_upload(Path("class/bo"), {"02": ""})
    for _ in range(2):
        assert "Download a new sheet" in sweeplab(AGAIN).out
        assert read("out/upload/canvas.csv").splitlines()[2:] == []
    write("new.csv", export)
    sweeplab(f"{AGAIN} --sheet new.csv")
    assert read("out/upload/canvas.csv").splitlines()[2:] == ["A,1,,100%", "B,2,,100%"]


class Term:
    """A random class on Moodle, as it stood on three days. Each day has a download and a sheet."""

    def __init__(self, chance):
        self.right = []
        work = {}
        for day in range(3):
            # Nothing can show that files are out of step if only the same students hand in again.
            first_time = [7, 8][day - 1 : day]
            for id_ in chance.sample(range(1, 7), chance.randint(0, 2) if day else 6) + first_time:
                work[id_] = (day, chance.choice([0.2, 0.5, 0.9]))
            self._save(day, work)
        write("m.csv", "id,style\n" + "".join(f"{id_},{id_ % 3}\n" for id_ in range(1, 10)))
        write_upload(Path("late/9"), {"01": "", "02": ""})
        rules = "due = 2027-03-01\nmarks.style = 4\nhanded_in.9 = 2027-03-01\n"
        write("course.toml", course_text("late.percent_per_day = 10", rules) + TWO)

    def _save(self, today, work):
        rows = ["Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)"]
        right = {"9": 100}
        for id_ in range(1, 10):
            status, time = "No submission", "-"
            if id_ in work:
                day, share = work[id_]
                folder = Path(f"day{today}/S {id_}_{id_}_assignsubmission_file")
                write_upload(folder, {"01": f"// day {day}", "02": f"// failed {share}"})
                late = ["", " - 10 hours late", " - 1 day 10 hours late"][day]
                status, time = f"Submitted for grading{late}", f"{day + 1} March 2027 9:59 AM"
                right[str(id_)] = (40 + 60 * share) * (1 - day / 10) + id_ % 3
            rows.append(f"Participant {id_},S {id_},{status},,104,{time}")
        write(f"day{today}.csv", "\n".join(rows) + "\n")
        self.right.append({id_: f"{round(score, 2):g}" for id_, score in right.items()})


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.full) for n in range(3, 40))]
)
def test_no_slip_of_the_instructors_puts_a_wrong_grade_into_an_upload(sweeplab, seed):
    chance = random.Random(seed)
    term = Term(chance)
    flags = ["--course course.toml", "--assignment one", "--marks m.csv", "--add late"]
    sweeplab(f"grade day0 --out out --sheet day0.csv {' '.join(flags)}")
    assert uploaded("day0.csv", "Grade") == term.right[0]

    sheet = newest = 0
    for _ in range(6):
        download, given = chance.randrange(3), chance.choice([None, 0, 1, 2])
        some = [flag for flag in flags if chance.random() < 0.5]
        some += [] if given is None else [f"--sheet day{given}.csv"]
        slip = chance.choice(["", "", "", "--assignment two", "--roster m.csv", "--marks day0.csv"])
        before = {path: path.read_bytes() for path in Path("out/upload").iterdir()}
        if sweeplab(f"grade day{download} --out out {' '.join(some)} {slip}").code:
            assert {path: path.read_bytes() for path in Path("out/upload").iterdir()} == before
            continue
        sheet = sheet if given is None else given
        cells = uploaded(f"day{sheet}.csv", "Grade")
        # An instructor can know of no day that none of their files has shown.
        right = term.right[max(newest, download, sheet)]
        assert cells.items() <= right.items(), (download, sheet, held())
        newest = max(newest, download) if download == sheet and cells else newest

    Path("day2.csv").touch()  # as when it is downloaded again
    sweeplab("grade day2 --out out --sheet day2.csv --roster day2.csv")
    assert uploaded("day2.csv", "Grade") == term.right[2]
