import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """The environment of a Windows of our own, which stays up between programs."""
    env = {"WINEPREFIX": str(tmp_path_factory.mktemp("wine")), "WINEDEBUG": "-all"}
    env |= {"LC_ALL": "C.UTF-8", "WINEDLLOVERRIDES": "mscoree,mshtml="}
    quietly = {"env": os.environ | env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent=600"], check=True, **quietly)
    subprocess.run(["wineboot", "--init"], check=True, **quietly)
    yield env
    subprocess.run(["wineserver", "--kill"], check=False, **quietly)
