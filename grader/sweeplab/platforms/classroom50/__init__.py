"""Classroom 50: `bundle` packs the autograder, and `autograder` is what it runs there."""
