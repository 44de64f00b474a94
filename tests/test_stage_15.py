"""The solver: its credit and pictures, and the hints, deals and win rates built on it."""

import csv
import itertools
import math
import os
import re
import subprocess

import pytest
from kit import REPOSITORY, credit, mistake, reference

CELL = r"\((\d+),(\d+)\)"
PROMPT = b"Your move (row col): "
CORE = ("01", "02", "03", "04", "05", "06", "07")
STRONGER = (REPOSITORY / "reference/15-solver/alternatives/derives-new-clues.cpp").read_text()


def in_one_line(text):
    return " ".join(text.split())


def cells_in(text):
    return [(int(row), int(col)) for row, col in re.findall(CELL, text)]


def last_board(text):
    """The last board that the game printed, as {(row, col): symbol}."""
    rows = re.findall(r"(?m)^ *(\d+) ([\d*FX! ]+)$", text)
    start = max(index for index, (label, _) in enumerate(rows) if label == "0")
    return {
        (int(label), col): symbol
        for label, symbols in rows[start + 1 :]
        for col, symbol in enumerate(symbols.split(), 1)
    }


def around(cell):
    return set(itertools.product(*(range(index - 1, index + 2) for index in cell)))


def ending_with(statement, source=None):
    """A solver that runs `statement` just before it returns."""
    source = source or reference("15")
    assert source.count("return found;") == 1
    return source.replace("return found;", f"{statement}\nreturn found;")


def play(kit, *options, typing, program="minesweeper-reference", language="en"):
    result = kit.run(f"build/{program}", *options, input=typing, env={"SWEEPLAB_LANG": language})
    assert result.returncode == 0, result.stdout
    return result.stdout


def wins(kit, *options, status=0, language="en"):
    result = kit.run("build/experiments", "wins", *options, env={"SWEEPLAB_LANG": language})
    assert result.returncode == status, result.stdout
    return result.stdout


def rates(kit, *options):
    rows = csv.DictReader(wins(kit, "--csv", *options).splitlines())
    return {row.pop("level"): {key: float(text) for key, text in row.items()} for row in rows}


@pytest.fixture(scope="module")
def finished(built_kit):
    result = built_kit.run("cmake", "--build", "build", "--target", "minesweeper-reference")
    assert result.returncode == 0, result.stdout
    return built_kit


def follow_hints(kit, level, seed, first_move):
    """Plays a no-guess round by its hints. Returns them, with their boards, and the ending."""
    command = [kit.build / "minesweeper-reference", "--no-guess", "--level", level, "--seed", seed]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, env=os.environ | {"SWEEPLAB_LANG": "en"}, **pipes) as game:

        def reply_to(line):
            game.stdin.write(f"{line}\n".encode())
            reply = b""
            while not reply.endswith(PROMPT) and b"X marks a mine" not in reply:
                more = game.stdout.read(65536)
                assert more, reply
                reply += more
            return reply.decode()

        reply_to("1")
        reply = reply_to(first_move)
        hints = []
        while "X marks a mine" not in reply:
            reply = reply_to("hint")
            assert re.match(rf"Hint: {CELL} is safe", reply), reply
            hints.append((reply.partition("\n\n")[0], last_board(reply)))
            reply = reply_to("{} {}".format(*cells_in(reply)[0]))
        game.communicate()
    return hints, reply


def test_credit_comes_in_steps(kit):
    names = ("proving-stops-early", "unnamed.one-number-only", "partial-overlap-missed")
    shares = [credit(kit.check("15", mistake("15", name))) for name in names]
    assert 0 < shares[0] < shares[1] == 7 / 12 < shares[2] < 1


def test_a_false_claim_on_a_large_board_is_drawn_beside_a_layout_that_disproves_it(kit):
    hunch = """
        if (row_count(shown) == 5 && col_count(shown) == 5) {
            for (const Clue& clue : read_clues(notes)) { found.safe.push_back(clue.cells[0]); }
        }"""
    verdict = kit.check("15", ending_with(hunch))
    rows = re.findall(r"(?m)^ +(\d) (.{15}) +\1 .{15} +\1 (.*)$", verdict["picture"])
    shown, layout = (
        {
            (int(row[0]), col): symbol
            for row in rows
            for col, symbol in enumerate(re.findall(r"[^][ ]", row[panel]), 1)
        }
        for panel in (1, 2)
    )
    assert len(shown) == len(layout) == 25, verdict["picture"]
    mines = {cell for cell, symbol in layout.items() if symbol == "X"}
    for cell, symbol in shown.items():
        if symbol.isdigit():
            assert cell not in mines and len(around(cell) & mines) == int(symbol)
    claim = re.search(r"You call \((\d), (\d)\) safe", verdict["picture"])
    assert tuple(map(int, claim.groups())) in mines


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("found.safe.push_back({99, -5});", "(99, -5), which is not a playable cell"),
        ("if (shown[1][1] == '0') { found.safe.push_back({1, 1}); }", "which is open already"),
        ("while (notes[1][1] != '?') {}", "Look for a loop that never ends"),
    ],
)
def test_a_wild_answer_is_explained(kit, statement, words):
    assert words in in_one_line(kit.check("15", ending_with(statement))["feedback"])


def test_hints_alone_win_a_no_guess_round_and_every_reason_is_true(finished):
    told = ""
    for level, seed, first_move in [
        ("easy", "1", "1 1"),
        ("9x9x18", "2", "5 5"),
        ("7x12x18", "3", "7 6"),
        ("3x9x4", "4", "1 9"),
    ]:
        hints, ending = follow_hints(finished, level, seed, first_move)
        assert "You win" in ending
        mines = {cell for cell, symbol in last_board(ending).items() if symbol == "X"}
        assert len(mines) == (10 if level == "easy" else int(level.split("x")[2]))
        for hint, board in hints:
            assert max(map(len, hint.splitlines())) <= 80 and hint.count("\n- ") <= 6
            text = in_one_line(hint)
            told += text
            for digit, row, col in re.findall(rf"[Tt]he (\d) at {CELL}", text):
                assert board[int(row), int(col)] == digit
            for cells in re.findall(r"puts a mine at (.*?)\.", text):
                assert set(cells_in(cells)) <= mines
            cleared = [cells_in(cells) for cells in re.findall(r"clears (.*?)\.", text)]
            assert cells_in(text)[0] in cleared[-1]
            assert not mines & set(itertools.chain(*cleared))
    assert all(words in told for words in ("has all its mines", "only just room", "they share"))
    assert "No number shows this alone" not in told


def test_a_hint_distrusts_flags_and_admits_when_nothing_is_certain(finished):
    options = ("--level", "easy", "--seed", "1", "--no-guess")
    row, col = cells_in(play(finished, *options, typing="1\n1 1\nhint\n"))[0]
    flagged = play(finished, *options, typing=f"1\nhint\n1 1\nf {row} {col}\nhint\n")
    assert "no number to reason from yet" in flagged
    assert f"({row},{col}) is safe, so take your flag off it" in flagged
    assert "have to guess" in play(finished, "--level", "2x2x1", typing="1\n1 1\nhint\n")


def test_a_hint_names_a_mine_when_no_cell_is_safe(finished):
    typing = "1\n1 1\nhint\nf 1 2\nhint\n"
    games = (play(finished, "--level", "1x9x7", "--seed", seed, typing=typing) for seed in range(9))
    output = next(game for game in games if "(1,2) is a mine" in game)
    assert "no safe cell and no new mine" in output


def test_hints_come_in_chinese_too(finished):
    options = ("--level", "easy", "--seed", "1", "--no-guess")
    output = play(finished, *options, typing="1\n1 1\nhint\n", language="zh")
    assert re.search(rf"提示：{CELL} 是安全格。\n- {CELL} 的 \d", output)


def test_no_guess_gives_up_on_a_hopeless_level_and_the_round_goes_on(finished):
    output = play(finished, "--level", "6x6x18", "--seed", "1", "--no-guess", typing="1\n1 1\n")
    assert "boards with 18 mines (50% of the cells)" in in_one_line(output)
    assert last_board(output)[1, 1].isdigit()


@pytest.mark.parametrize("level", ["1x2x1", "3x3x8", "4x4x7"])
def test_no_guess_copes_where_there_is_barely_room(finished, level):
    assert "You win" in play(finished, "--level", level, "--no-guess", typing="1\n2 2\n1 1\n")


def test_the_students_game_waits_for_a_solver_and_never_repeats_a_false_claim(kit):
    for number in CORE:
        kit.write(number, reference(number))
    options = {"typing": "1\n1 1\nhint\n", "program": "minesweeper"}
    before = play(kit, "--no-guess", "--seed", "1", **options)
    assert "no effect until 15-solver" in before and "hint comes with 15-solver" in before

    kit.write("15", reference("15"))  # with no expansion, the solver opens around each 0
    assert "The 0 at (1,1) touches no mine" in play(kit, "--no-guess", "--seed", "1", **options)

    kit.write("15", mistake("15", "constant.all-safe"))
    after = play(kit, "--seed", "1", **options | {"typing": "1\nhint\n"})
    assert "makes a false claim" in after and "is safe" not in after


def test_win_rates_are_repeatable_and_tell_solvers_apart(kit):
    given = rates(kit, "--reference", "--games", "60")
    assert given == rates(kit, "--reference", "--games=60")
    assert given["easy"]["won_percent"] > given["medium"]["won_percent"] > 40
    assert given["medium"]["won_percent"] > given["hard"]["won_percent"] > 0

    kit.write("15", mistake("15", "unnamed.one-number-only"))  # plays though it fails checks
    weaker = rates(kit, "--games", "60")
    assert all(
        weaker[level]["no_guess_percent"] <= given[level]["no_guess_percent"] for level in given
    )
    assert weaker["medium"]["won_percent"] < given["medium"]["won_percent"]

    for row in [*given.values(), *weaker.values()]:
        assert row["false_claims"] == 0
        # Wilson's ends are the rates from which the result lies 1.96 standard errors away.
        for end in (row["low_percent"] / 100, row["high_percent"] / 100):
            error = math.sqrt(end * (1 - end) / 60)
            assert abs(row["won_percent"] / 100 - end) == pytest.approx(1.96 * error, abs=0.005)


def test_false_claims_lose_the_game_and_prints_stay_out_of_the_table(kit):
    noisy = ending_with('std::cout << "here\\n";', mistake("15", "constant.all-safe"))
    kit.write("15", "#include <iostream>\n" + noisy)
    assert rates(kit, "--games", "20")["hard"]["false_claims"] == 20
    for language, words in [("en", "made a false claim"), ("zh", "判断错误")]:
        output = wins(kit, "--games", "20", language=language)
        assert words in in_one_line(output) and "here" not in output
        assert max(len(line.encode("gbk")) for line in output.splitlines()) <= 80


def test_wins_says_why_it_cannot_play(kit):
    assert "not written yet" in wins(kit, status=2)
    for options in (["--games"], ["--games", "0"], ["--games=9x"], ["--games", "9" * 20]):
        assert "is not a number of games" in wins(kit, *options, status=2)
    assert "does not go with wins" in wins(kit, "draws", status=2)
    kit.write("15", "not C++")
    assert "does not compile" in wins(kit, status=2)


@pytest.mark.full
def test_a_solver_stronger_than_the_reference_finishes_more_boards(kit):
    kit.write("15", STRONGER)
    stronger, given = rates(kit, "--games", "100"), rates(kit, "--reference", "--games", "100")
    gains = [
        stronger[level]["no_guess_percent"] - given[level]["no_guess_percent"] for level in given
    ]
    assert min(gains) >= 0 and max(gains) > 0


@pytest.mark.full
def test_hints_win_a_hard_round(finished):
    assert "You win" in follow_hints(finished, "hard", "1", "8 15")[1]
