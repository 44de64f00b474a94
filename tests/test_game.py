"""The game, played through its standard input."""

import json
import os
import pty
import re
import shutil
import subprocess

import pytest
from kit import STAGES, copy_kit, mistake, reference, stage_id, starter

CORE = ("01", "02", "03", "04", "05", "06", "07")
EVERY_MOVE = "".join(f"{row} {col}\n" for row in range(1, 10) for col in range(1, 10))


def play(kit, *options, typing="", program="minesweeper", language="en", status=0):
    result = kit.run(
        f"build/{program}", *options, input=typing, env={"SWEEPLAB_LANG": language}, timeout=300
    )
    assert result.returncode == status, result.stdout
    return result.stdout


def in_one_line(text):
    return " ".join(text.split())


def boards_in(text):
    """Each printed board, as a list of rows without their labels."""
    boards = []
    for line in text.splitlines():
        words = line.split()
        if words[:2] == ["0", "1"] and all(word.isdigit() for word in words):
            boards.append([])
        elif (
            boards and words[:1] == [str(len(boards[-1]) + 1)] and re.fullmatch(r"[\d*FX! ]+", line)
        ):
            boards[-1].append("".join(words[1:]))
    return boards


def cells_of(board, symbols):
    return [
        (row, col)
        for row, cells in enumerate(board, 1)
        for col, cell in enumerate(cells, 1)
        if cell in symbols
    ]


def write(kit, *numbers):
    for number in numbers:
        kit.write(number, reference(number))


def with_first_statement(number, function, statement):
    changed, count = re.subn(rf"( {function}\(.*\) {{)\n", rf"\1 {statement}\n", reference(number))
    assert count >= 1
    return changed


@pytest.fixture(scope="module")
def workbench(built_kit):
    built_kit.start_afresh()
    return built_kit


@pytest.fixture
def playable(workbench):
    """Stages 01 to 07 written. What is built already stays built, which saves much time."""
    for stage in STAGES:
        workbench.write(stage, reference(stage) if stage[:2] in CORE else starter(stage))
    for verdict in workbench.build.glob("progress/*.json"):
        verdict.unlink()
    return workbench


@pytest.fixture(scope="module")
def finished(built_kit):
    result = built_kit.run("cmake", "--build", "build", "--target", "minesweeper-reference")
    assert result.returncode == 0, result.stdout

    def play_finished(*options, **keywords):
        return play(built_kit, *options, program="minesweeper-reference", **keywords)

    return play_finished


def test_each_stage_is_rewarded_at_once_and_the_next_is_named(kit):
    rewards = ["stored 11 high", "Your board,", "Your mines", "Your counts", "off_board", "turn 71"]
    for number, reward in zip(CORE, rewards, strict=False):
        before = play(kit)
        assert reward not in before
        assert f"Next comes {stage_id(number)}" in before
        kit.write(number, reference(number) + "// new text, which no other test has built\n")
        after = play(kit)
        assert reward in after
        assert f"Building what has changed: {kit.file(number).name} ..." in after
    assert "Building" not in play(kit)


def test_a_game_can_be_lost_and_then_won_with_the_same_seed(playable):
    lost = play(playable, "--seed", "7", typing="1\n" + EVERY_MOVE)
    assert "Boom!" in lost
    mines = cells_of(boards_in(lost)[-1], "X!")
    assert len(mines) == 10

    safe = [move for move in EVERY_MOVE.splitlines() if tuple(map(int, move.split())) not in mines]
    won = play(playable, "--seed=7", typing="\n".join(["1", *safe, "0", ""]))
    assert "You win!" in won
    assert cells_of(boards_in(won)[-1], "X") == mines
    assert "Next comes 08-recursive-expansion" in won


def test_a_half_written_stage_is_not_written(playable):
    playable.write("05", with_first_statement("05", "check_move", "not_written_yet();"))
    output = play(playable, typing="1\n")
    assert "Next comes 05-move-validation" in output
    assert "Your counts" in output
    assert "Your move" not in output


def test_a_file_that_does_not_compile_is_named_and_left_out(playable):
    playable.write("09", reference("09") + "oops\n")
    output = play(playable, typing="1\nf 1 1\n")
    assert "stages/09-flags/flags.cpp does not compile" in output
    assert "The command f comes with 09-flags." in output
    assert "Building" not in play(playable), "the same text need not be compiled twice"


def test_a_module_that_an_ide_built_from_other_text_is_not_trusted(playable):
    assert "Your move" in play(playable, typing="1\n")
    playable.write("07", reference("07").replace("Your move", "An edit, soon undone"))
    playable.run("cmake", "--build", "build", "--target", f"stage-{stage_id('07')}")
    write(playable, "07")
    assert "Your move" in play(playable, typing="1\n")


def opened_by_a_move(kit):
    """The most cells that one first move opens, on a few boards."""
    games = (play(kit, "--level=easy", f"--seed={seed}", typing="1\n1 1\n") for seed in range(4))
    return max(len(cells_of(boards_in(game)[1], "012345678")) for game in games)


def test_extras_appear_with_no_edit_to_the_loop(playable):
    plain = play(playable, "--level", "hard", typing="1\n" + EVERY_MOVE)
    assert "--level has no effect until 10-levels-and-timer" in plain
    assert "Mines left" not in plain
    assert "Time taken" not in plain
    assert opened_by_a_move(playable) == 1

    write(playable, "08", "09", "10")
    rich = play(playable, "--seed", "7", typing="1\n1\nf 9 9\n" + EVERY_MOVE)
    assert all(extra in rich for extra in ("16 x 30, 99 mines", "Mines left: 9", "Time taken: "))
    assert opened_by_a_move(playable) > 1


def test_the_most_advanced_opener_is_used_unless_it_has_failed(playable):
    write(playable, "08")
    playable.write("13", with_first_statement("13", "expand_with_stack", "shown[99][1] = '0';"))
    output = play(playable, "--seed", "7", typing="1\n1 1\n", status=1)
    assert "row 99, column 1 of a board that is stored 11 high and 11 wide" in in_one_line(output)

    # A verdict for this very text, as ctest leaves it; test_coach.py goes through ctest itself.
    record_verdict(playable, "13", "failed")
    assert "13-stack-expansion fails its checks, so it is left out" in play(playable)
    assert opened_by_a_move(playable) > 1


def record_verdict(kit, number, status):
    fingerprint = 0xCBF29CE484222325
    for byte in kit.file(number).read_bytes():
        fingerprint = (fingerprint ^ byte) * 0x100000001B3 % 2**64
    verdict = {"format": 1, "status": status, "source": f"{fingerprint:x}"}
    (kit.build / "progress" / f"{stage_id(number)}.json").write_text(json.dumps(verdict))


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("while (shown[1][1] != 'q') {}", "a loop that never ends"),
        (
            "expand_recursively(mines, shown, row, col + shown[1][1] - '*');",
            "a recursion that never",
        ),
        ("if (shown.width() > 4) { std::vector<int>().at(1); }", "threw an exception"),
        ("if (shown.width() > 4) { int few[2] = {}; few[shown.width()] = few[0]; }", "It crashed"),
        ("if (shown.width() > 4) { (new char[2])[5] = 0; }", "It crashed"),
        ("std::abort();", "It crashed"),
    ],
)
def test_a_fault_ends_the_game_in_plain_words(playable, statement, words):
    playable.write("08", with_first_statement("08", "expand_recursively", statement))
    status = 70 if words == "It crashed" else 1
    output = play(playable, "--seed", "7", typing="1\n1 1\n", status=status)
    assert words in in_one_line(output)
    assert output.endswith("ctest --test-dir build\n")


def test_a_loop_that_ignores_the_end_of_input_is_stopped(playable):
    playable.write("07", mistake("07", "spins-at-end-of-input"))
    assert "a loop that never ends" in in_one_line(play(playable, typing="1\n", status=1))


def test_the_first_move_is_safe_even_on_the_densest_board(finished):
    for seed in range(5):
        output = finished("--level", "3x3x8", "--seed", str(seed), typing="1\n2 2\n")
        assert boards_in(output)[-1] == ["XXX", "X8X", "XXX"]
        assert "You win!" in output


def test_the_level_menu_takes_names_numbers_and_custom_sizes(finished):
    answers = ["9", "4", "25 1 1", "4", "1,2,1", "1 1", "1", "", "1 1", "1", "hard"]
    output = finished(typing="\n".join(["1", *answers, ""]))
    assert output.count("Type 1, 2, 3 or 4.") == 2
    sizes = [(len(board), len(board[0])) for board in boards_in(output)]
    assert sizes == [(1, 2)] * 6 + [(16, 30)]
    hard = [line for line in output.splitlines() if len(line.split()) == 31]
    assert [len(line) for line in hard] == [31 * 3 - 1] * 17, "labels and cells are aligned"


def test_flags_protect_their_cells_and_count_down(finished):
    typing = "1\nf 1 1\nF1,2\nf 1 3\n1 1\nf 1 3\nf 9 9\nf\n"
    output = finished("--level", "2x3x2", typing=typing)
    assert re.findall(r"Mines left: (.*)", output) == ["2", "1", "0", "-1", "0", "0", "0"]
    assert "That cell has a flag." in output
    assert "Only a hidden cell on the board can take a flag." in output
    assert "Type it like this: f 3 4" in output


def test_a_chinese_input_method_plays_the_same_game(finished):
    def game(typing):
        return finished("--seed", "3", typing=typing, language="zh")

    plain = game("1\n1\nf 1,2\n5 5\n9,9\n")
    assert "剩余雷数：9" in plain
    assert game("\ufeff１\r\n初级\r\nｆ　１，２\r\n５　５\r\n９、９") == plain


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--seed", "-1"], '"-1" is not a seed'),
        (["--seed", "9" * 30], "is not a seed"),
        (["--seed"], "--seed needs a value"),
        (["--level", "2x2x4"], '"2x2x4" is not a level'),
        (["--colour\033[2J"], 'There is no option "--colour?[2J"'),
    ],
)
def test_a_wrong_call_is_explained(finished, options, words):
    assert words in finished(*options, status=2)


def test_help_lists_the_options(finished):
    assert all(option in finished("--help") for option in ("--level", "--seed", "NO_COLOR"))


def on_a_terminal(kit, **env):
    screen, terminal = pty.openpty()
    command = [kit.build / "minesweeper-reference", "--level", "2x2x1", "--seed", "1"]
    env = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | env
    subprocess.run(command, input=b"1\n1 1\n", stdout=terminal, env=env, check=True)
    os.write(terminal, b"<end>")
    text = b""
    while not text.endswith(b"<end>"):
        text += os.read(screen, 4096)
    os.close(terminal)
    os.close(screen)
    return text.decode()


def test_colour_is_only_for_a_terminal_that_wants_it(finished, built_kit):
    coloured = on_a_terminal(built_kit)
    assert "\033[94m1\033[0m" in coloured
    assert re.sub(r"\033\[[\d;]*m", "", coloured) == on_a_terminal(built_kit, NO_COLOR="1")
    assert "\033" not in finished("--level", "easy", typing="1\n1 1\n")


@pytest.mark.full
def test_released_solutions_stand_in_for_missed_stages(tmp_path):
    kit = copy_kit(tmp_path, ("CMakeLists.txt", "stages"))
    kit.configure()
    assert kit.run("cmake", "--build", "build", "--target", "given-programs").returncode == 0
    write(kit, "04", "05", "06", "07")
    kit.write("02", "oops")
    assert "Next comes 01-padded-board" in play(kit)

    for number in ("01", "02", "03"):
        solution = kit.root / "released" / stage_id(number) / kit.file(number).name
        solution.parent.mkdir(parents=True)
        solution.write_text(reference(number))
    output = play(kit, "--seed", "7", typing="1\n" + EVERY_MOVE)
    assert "stand in for these stages: 01, 02, 03." in output
    assert "Boom!" in output
    assert "Next comes 08-recursive-expansion" in output

    write(kit, "03")
    record_verdict(kit, "03", "passed")
    assert "stand in for these stages: 01, 02." in play(kit)

    shutil.rmtree(kit.root / "released")
    assert "Next comes 01-padded-board" in play(kit)
