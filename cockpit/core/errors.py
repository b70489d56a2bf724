"""Errors that reach the user as one message, with no traceback."""


class CockpitError(Exception):
    """Something that the user can fix. The message says what, where and how."""


class BadInput(CockpitError):
    """A file or argument is wrong. The message names the file, the place and the cause."""
