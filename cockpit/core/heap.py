"""Loading a model frees far more than it keeps, and glibc holds on to all of it."""

import ctypes
from contextlib import suppress


def give_back_memory() -> None:
    with suppress(AttributeError, OSError):
        ctypes.CDLL(None).malloc_trim(0)
