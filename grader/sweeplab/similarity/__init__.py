"""Submissions that resemble the reference or each other. This never changes a score."""

from sweeplab.similarity.matches import find_resemblances

__all__ = ["find_resemblances"]
