"""Turn a download, or one student's upload, into submissions. Neither is ever written to."""

from sweeplab.intake.download import LAYOUTS, read_download, read_submission

__all__ = ["LAYOUTS", "read_download", "read_submission"]
