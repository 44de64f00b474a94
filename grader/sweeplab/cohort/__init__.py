"""Who is to be graded: submissions, class lists and the course file's students, joined."""
