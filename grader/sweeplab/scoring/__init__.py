"""Verdicts and the course's rules become points. Nothing here reads a file or the clock."""

from sweeplab.scoring.student import score_student

__all__ = ["score_student"]
