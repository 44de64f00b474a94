"""Submissions that resemble the reference or each other. This never changes a score."""

from sweeplab.similarity.code import compare_class
from sweeplab.similarity.matches import find_resemblances

__all__ = ["compare_class", "find_resemblances"]
