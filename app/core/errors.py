"""The errors that are shown to a user as one line, without a traceback."""


class UserError(Exception):
    """Something the user can put right. The message names the cause and the fix."""


class ConflictError(UserError):
    """A request that is well formed, but clashes with what is stored."""


class ConfirmationNeededError(ConflictError):
    """The request will be carried out if it is sent again with `field` set to `value`."""

    def __init__(self, message: str, field: str, value: str, label: str) -> None:
        super().__init__(message)
        self.field, self.value = field, value
        self.label = label  # of a button that confirms it
