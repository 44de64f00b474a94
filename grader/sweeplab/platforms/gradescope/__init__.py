"""Gradescope: `bundle` packs the autograder, and `entry` is what it runs there."""
