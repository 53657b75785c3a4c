"""The errors that users see as one message, with no traceback."""


class InputError(ValueError):
    """Something that the user must fix. The message names the file, the place and the remedy."""


class Unmeasurable(InputError):
    """Sound input that cannot give this number. A result table shows the message as `status`."""
