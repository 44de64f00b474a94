"""Plays the game through its standard input, and reads its screen."""

import re

CORE = ("01", "02", "03", "04", "05", "06", "07")
EVERY_MOVE = "".join(f"{row} {col}\n" for row in range(1, 10) for col in range(1, 10))


def play(kit, *options, typing="", program="minesweeper", language="en", status=0):
    result = kit.run(
        f"build/{program}", *options, input=typing, env={"SWEEPLAB_LANG": language}, timeout=300
    )
    assert result.returncode == status, result.stdout
    return result.stdout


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
