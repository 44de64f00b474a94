"""Running a built module through the referee, and deciding what it earns."""
