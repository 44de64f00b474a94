"""The finished game: levels, flags, options and colour."""

import os
import pty
import re
import subprocess

import pytest
from game.player import boards_in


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


def test_the_seed_is_told_only_to_a_player_who_did_not_choose_it(finished):
    first = finished("--level", "easy", typing="1\n5 5\n")
    seed = re.search(r"add --seed (\d+)", first)[1]
    again = finished("--level", "easy", "--seed", seed, typing="1\n5 5\n")
    assert "--seed" not in again
    assert boards_in(again) == boards_in(first)
