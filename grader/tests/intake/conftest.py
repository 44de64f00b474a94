import itertools

import pytest
from intake.downloads import KIT, STAGES
from intake.packing import write_tree, zipped

from sweeplab.intake import read_download, read_submission


@pytest.fixture
def new_path(tmp_path):
    numbers = itertools.count()
    return lambda name: write_tree(tmp_path / str(next(numbers)), {}) / name


@pytest.fixture
def submit(new_path):
    """Reads a folder of these files as one student's answer to these stages."""

    def submit(files, stages=("04-mine-counting",)):
        folder = write_tree(new_path("student"), files)
        return read_submission(folder, [STAGES[stage] for stage in stages], kit=KIT)

    return submit


@pytest.fixture(params=["zip", "folder"])
def download(request, new_path):
    """Reads these files as a download, as it arrives and once more unpacked."""

    def download(files, layout=None, stages=("04-mine-counting",)):
        if request.param == "zip":
            path = new_path("download.zip")
            path.write_bytes(zipped(files))
        else:
            path = write_tree(new_path("download"), files)
        return read_download(path, [STAGES[stage] for stage in stages], layout, kit=KIT)

    return download
