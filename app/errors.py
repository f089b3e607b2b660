"""The error that commands show as one line, without a traceback."""


class UserError(Exception):
    """Something the user can put right. The message names the cause and the fix."""
