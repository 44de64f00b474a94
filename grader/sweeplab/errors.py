"""The one error that a user can cause."""


class UserError(Exception):
    """Its message names the cause and the next step. The command prints it and exits 2."""
