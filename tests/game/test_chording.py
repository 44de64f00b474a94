"""`c 3 4`, which stage 14 earns."""

import pytest
from game.player import EVERY_MOVE, boards_in, cells_of, play
from kit import reference


@pytest.mark.full
def test_the_game_gains_chording_when_the_tests_pass(kit):
    kit.solve("01", "02", "03", "04", "05", "06", "07", "09", "14")
    assert "The command c comes with 14-write-the-tests." in play(kit, typing="1\nc 1 1\n")
    assert kit.check("14", reference("14"))["status"] == "passed"

    def game(*lines):
        return play(kit, "--seed", "7", typing="\n".join(["1", *lines, ""]))

    mines = cells_of(boards_in(game(EVERY_MOVE))[-1], "X!")
    safe = [(r, c) for r in range(1, 10) for c in range(1, 10) if (r, c) not in mines]

    def around(cell, cells):
        return [(r, c) for r, c in cells if max(abs(r - cell[0]), abs(c - cell[1])) == 1]

    def typed(command, cells):
        return [f"{command} {row} {col}" for row, col in cells]

    one = next(cell for cell in safe if len(around(cell, mines)) == 1)
    assert "Nothing opened." in game(*typed("", [one]), *typed("c", [one]))

    lost = game(*typed("", [one]), *typed("f", around(one, safe)[:1]), *typed("c", [one]))
    assert "Boom!" in lost
    assert cells_of(boards_in(lost)[-1], "!") == around(one, mines)

    by_hand = [cell for cell in safe if cell not in around(one, safe)]
    assert "You win!" in game(*typed("", by_hand), *typed("f", mines), *typed("c", [one]))
