"""Building and judging a stage that is a whole program."""
