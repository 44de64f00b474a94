"""Building the kit once, and each stage file against it."""
