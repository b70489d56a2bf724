"""Speex's echo canceller, through ctypes: its wrapper on PyPI needs a compiler."""

import ctypes
import weakref
from ctypes import c_int, c_void_p

import numpy as np

from cockpit.audio.frames import LISTENING_FRAME
from cockpit.core.sound import LISTENING_RATE, Samples, from_pcm, to_pcm

LIBRARY_NAMES = ("libspeexdsp.so.1", "libspeexdsp.1.dylib")

_FILTER_S = 0.2

# Requests, from speex_echo.h and speex_preprocess.h.
_ECHO_SET_SAMPLING_RATE = 24
_PREPROCESS_SET_NOISE_SUPPRESS = 18
_PREPROCESS_SET_ECHO_STATE = 24


def load_speex() -> ctypes.CDLL | None:
    for name in LIBRARY_NAMES:
        try:
            library = ctypes.CDLL(name)
        except OSError:
            continue
        library.speex_echo_state_init.restype = c_void_p
        library.speex_preprocess_state_init.restype = c_void_p
        return library
    return None


class Speex:
    def __init__(self, library: ctypes.CDLL) -> None:
        self._library = library
        self._echo = c_void_p(library.speex_echo_state_init(LISTENING_FRAME, int(_FILTER_S * LISTENING_RATE)))
        self._residue = c_void_p(library.speex_preprocess_state_init(LISTENING_FRAME, LISTENING_RATE))
        weakref.finalize(self, library.speex_echo_state_destroy, self._echo).atexit = False
        weakref.finalize(self, library.speex_preprocess_state_destroy, self._residue).atexit = False
        library.speex_echo_ctl(self._echo, _ECHO_SET_SAMPLING_RATE, ctypes.byref(c_int(LISTENING_RATE)))
        library.speex_preprocess_ctl(self._residue, _PREPROCESS_SET_ECHO_STATE, self._echo)
        # The models downstream cope better with noise than with what denoising leaves.
        library.speex_preprocess_ctl(self._residue, _PREPROCESS_SET_NOISE_SUPPRESS, ctypes.byref(c_int(0)))

    def cancel(self, microphone: Samples, loudspeaker: Samples) -> Samples:
        near, far, out = to_pcm(microphone), to_pcm(loudspeaker), np.empty(LISTENING_FRAME, np.int16)
        self._library.speex_echo_cancellation(self._echo, near.ctypes, far.ctypes, out.ctypes)
        self._library.speex_preprocess_run(self._residue, out.ctypes)
        return from_pcm(out)
