"""What the pages say that programs do."""

import re
import shutil
import subprocess

import pytest
from kit import REPOSITORY

from sweeplab_chapter.refresh import Programs, measurements, stale_files
from sweeplab_chapter.refresh.transcripts import example_output

EXAMPLES = REPOSITORY / "docs/examples"
HIDDEN = "*****"

# Each remedy that "Find the bug" gives, and what the program must then print.
REMEDIES = {
    "no_mines": ("== 1)", "== '1')", ["1"]),
    "shy_flag": ("}\n    if", "} else if", [HIDDEN, "**F**", HIDDEN]),
    "easy_win": (
        "== '0')",
        "== '0' && shown[row][col] == '*')",
        ["*1***", HIDDEN, HIDDEN, "Playon."],
    ),
    "generous_number": (
        "digit_at(row, col);",
        "digit_at(row, col); if (shown[row][col] != '0') return;",
        [HIDDEN, "*1***", HIDDEN],
    ),
    "secret_passage": (
        "row >= 0 && row <= rows + 1 && col >= 0 && col <= cols + 1",
        "row >= 1 && row <= rows && col >= 1 && col <= cols",
        ["01***"] * 3,
    ),
    "loaded_die": ("mt19937 generator)", "mt19937& generator)", ["45232466"]),
}


def printed_by(source):
    return example_output(source).replace(" ", "").splitlines()


def test_transcripts_have_not_drifted(course, kit):
    assert list(stale_files(course, Programs(kit.root))) == [], "run scripts/docs --refresh"


def test_the_experiments_still_give_the_plotted_figures(course, kit):
    programs = Programs(kit.root)
    assert measurements.measure(programs, "draws") == measurements.recorded(course, "draws")
    # Where the stack overflows depends on the machine, so the small boards stand for all.
    depths = measurements.measure(programs, "depth", "--quick")
    assert depths[:4] == measurements.recorded(course, "depth")[:4]


def test_the_plotted_draws_and_the_prose_agree_with_the_coupon_collectors_sum(course):
    def expected_picks(mines):
        return sum(480 / (480 - down) for down in range(mines))

    rows = measurements.recorded(course, "draws")
    assert rows[-1][0] == "479"
    for mines, retry_draws, shuffle_draws in rows:
        assert float(retry_draws) / 2 == pytest.approx(expected_picks(int(mines)), rel=0.05)
        assert float(shuffle_draws) == int(mines)
    claims = {
        "en": r"about (\d+) for the hard|you get (\d+)",
        "zh": r"雷时大约 (\d+)|加起来就是 (\d+)",
    }
    for language, pattern in claims.items():
        page = (REPOSITORY / "docs" / language / "experiments.md").read_text("utf-8")
        stated = [int("".join(groups)) for groups in re.findall(pattern, page)]
        assert stated == [round(expected_picks(99))] * 2


@pytest.mark.parametrize("source", sorted(EXAMPLES.glob("bugs/*.cpp")), ids=lambda path: path.stem)
def test_each_bug_is_real_and_its_remedy_mends_it(source, tmp_path):
    fault, remedy, right = REMEDIES[source.stem]
    shutil.copy(source.with_name("small_game.hpp"), tmp_path)
    mended = tmp_path / source.name
    mended.write_text(source.read_text().replace(fault, remedy, 1))
    assert printed_by(source) != right
    assert printed_by(mended) == right


def test_a_changed_parameter_in_the_lab_gives_the_linker_error_too(tmp_path):
    lab = shutil.copytree(EXAMPLES / "lab", tmp_path / "lab")
    (lab / "grid.cpp").write_text((lab / "grid.cpp").read_text().replace("char fill", "int fill"))
    command = ["g++", "-std=c++20", "main.cpp", "grid.cpp"]
    run = subprocess.run(command, cwd=lab, capture_output=True, text=True)
    assert "undefined reference to `fill_grid" in run.stderr
