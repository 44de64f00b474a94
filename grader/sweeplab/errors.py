"""The errors that reach a user as a message."""


class UserError(Exception):
    """Its message names the cause and the next step. The command prints it and exits 2."""


class GraderFault(UserError):
    """The machine or the grader failed. No student is to blame, and nothing is cached."""
