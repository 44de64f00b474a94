import pytest
from game.player import play


@pytest.fixture(scope="session")
def finished(built_kit):
    """Plays the reference's game."""
    result = built_kit.run("cmake", "--build", "build", "--target", "minesweeper-reference")
    assert result.returncode == 0, result.stdout

    def play_finished(*options, **keywords):
        return play(built_kit, *options, program="minesweeper-reference", **keywords)

    return play_finished
