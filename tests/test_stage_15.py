"""The solver's credit and pictures. test_answers.py has its known mistakes."""

import itertools
import re

import pytest
from kit import credit, in_one_line, mistake, reference


def around(cell):
    return set(itertools.product(*(range(index - 1, index + 2) for index in cell)))


def ending_with(statement):
    """A solver that runs `statement` just before it returns."""
    source = reference("15")
    assert source.count("return found;") == 1
    return source.replace("return found;", f"{statement}\nreturn found;")


def test_credit_comes_in_steps(kit):
    names = ("proving-stops-early", "pairs-not-compared", "partial-overlap-missed")
    shares = [credit(kit.check("15", mistake("15", name))) for name in names]
    assert 0 < shares[0] < 0.5 < shares[1] < shares[2] < 1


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
    claim = re.search(r"says that \((\d), (\d)\) is safe", verdict["picture"])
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
