"""Ready autograders for grading platforms, one folder each."""
