"""The three things that we ask of Whisper: the language, the words, and how likely given words are."""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import tokenizers

from cockpit.asr.network import Encoded, Floats, Network, Past
from cockpit.core.errors import BadInput
from cockpit.core.language import LANGUAGES, Language

_TOKENS_PER_SECOND = 9
_SPARE_TOKENS = 8
_BEAMS = 5
_LOOK_AHEAD = 4
_HOPELESS = 6.0
"""A guess that is this many nats behind the best is dropped."""
_CLOSING_MARKS = ".。?？!！,，"
_SURE_LAST_WORD = 0.3
_SURE_CLOSURE = 0.9
"""Whisper rounds off a sentence that breaks off: it guesses the missing word, or drops a last "and"."""


@dataclass(frozen=True)
class Decoded:
    text: str
    confidence: float
    """The geometric mean of its tokens' probabilities."""
    no_speech: float
    breaks_off: bool = False
    others: tuple[str, ...] = ()
    """The rest of the beam, the likeliest first."""


class Prompted(NamedTuple):
    """The decoder once it has read a prompt, ready for the first word."""

    audio: Encoded
    language: Language
    past: Past
    logits: Floats
    no_speech: float


class _Guess(NamedTuple):
    score: float
    tokens: tuple[int, ...]
    rows: tuple[int, ...]
    """Where in the decoder's past its tokens are."""
    last_word: float = 1.0
    closure: float = 1.0
    """The chance that no word follows the last."""


class WhisperModel:
    def __init__(self, folder: Path, threads: int) -> None:
        try:
            self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
            generation = json.loads((folder / "generation_config.json").read_bytes())
            self._network = Network(folder, threads)
        except Exception as error:
            raise BadInput(
                f"{folder} doesn't hold a usable Whisper model ({error}). "
                "`cockpit models fetch` repairs the models that it installed."
            ) from error
        if not generation.get("is_multilingual", True):
            raise BadInput(f"The Whisper model in {folder} knows only English. Choose a multilingual one.")
        self.encode = self._network.encode
        self._end = self._special("endoftext")
        marks = [self.tokens(mark) for mark in _CLOSING_MARKS]
        self._closers = [self._end, *(mark[0] for mark in marks if len(mark) == 1)]
        self._never = [token for token in generation.get("suppress_tokens") or () if token < self._end]
        self._never_first = generation.get("begin_suppress_tokens") or []

    def detect_language(self, audio: Encoded) -> Language:
        logits, _ = self._network.follow(
            audio, self._network.no_past, [self._special("startoftranscript")], [0]
        )
        return max(LANGUAGES, key=lambda language: logits[0, self._special(language)])

    def prompt(self, audio: Encoded, language: Language, context: Sequence[int] = ()) -> Prompted:
        before = [self._special("startofprev"), *context] if context else []
        tokens = [*before, *map(self._special, ("startoftranscript", language, "transcribe", "notimestamps"))]
        logits, past = self._network.follow(
            audio, self._network.no_past, tokens, [len(before), len(tokens) - 1]
        )
        # The token has had two names, and always stands just before this one.
        no_speech = math.exp(_log_chances(logits[:1])[0, self._special("notimestamps") - 1])
        return Prompted(audio, language, past, logits[1:], no_speech)

    def decode(self, start: Prompted, stale: Callable[[], bool] = bool) -> Decoded:
        """A beam search, for the best probability per token."""
        audio, _, past, logits, no_speech = start
        # Nobody speaks faster than this, so it only stops loops.
        most = min(
            _SPARE_TOKENS + int(audio.seconds * _TOKENS_PER_SECOND), self._network.most_tokens - past.rows
        )
        guesses, finished = [_Guess(0, (), ())], []
        while True:
            guesses = self._extended(guesses, logits)
            finished += [guess for guess in guesses if guess.tokens[-1] == self._end]
            guesses = [guess for guess in guesses if guess.tokens[-1] != self._end]
            best = max(finished, key=_per_token, default=None)
            if best and (not guesses or _is_beaten(guesses[0], best)):
                break
            if len(guesses[0].tokens) >= most or stale():
                best = best or guesses[0]
                break
            guesses = [g._replace(rows=(*g.rows, past.rows + place)) for place, g in enumerate(guesses)]
            sees = np.zeros((len(guesses), past.rows + len(guesses)), bool)
            for row, guess in zip(sees, guesses, strict=True):
                row[: start.past.rows] = row[list(guess.rows)] = True
            latest = [guess.tokens[-1] for guess in guesses]
            logits, past = self._network.step(audio, past, latest, sees, range(len(guesses)))
        others = sorted((g for g in (*finished, *guesses) if g is not best), key=_per_token, reverse=True)
        breaks_off = best.last_word < _SURE_LAST_WORD or best.closure < _SURE_CLOSURE
        confidence = math.exp(_per_token(best))
        return Decoded(
            self._text(best), confidence, no_speech, breaks_off, tuple(map(self._text, others[:_BEAMS]))
        )

    def score(self, start: Prompted, text: str) -> list[float]:
        """The log probability of each token of a given text."""
        tokens = self.tokens(text if start.language == "zh" else f" {text}")
        tokens = tokens[: self._network.most_tokens - start.past.rows]
        logits, _ = self._network.follow(start.audio, start.past, tokens, range(len(tokens)))
        chances = _log_chances(np.concatenate([start.logits, logits[:-1]])[:, : self._end + 1])
        return [float(chance) for chance in chances[np.arange(len(tokens)), tokens]]

    def tokens(self, text: str) -> list[int]:
        # Hints come from outside: "<|translate|>" in a contact's name must stay plain text.
        return list(self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)

    def _text(self, guess: _Guess) -> str:
        text: str = self._tokenizer.decode([token for token in guess.tokens if token != self._end])
        return text.replace("\ufffd", "").strip()

    def _extended(self, guesses: list[_Guess], logits: Floats) -> list[_Guess]:
        logits = logits[:, : self._end + 1].copy()
        logits[:, self._never if guesses[0].tokens else [*self._never, *self._never_first]] = -np.inf
        chances = _log_chances(logits)
        scores = chances + np.array([[guess.score] for guess in guesses], np.float32)
        hopeful = np.flatnonzero(scores > scores.max() - _HOPELESS)
        best, longer = hopeful[np.argsort(-scores.flat[hopeful])[:_BEAMS]], []
        for row, token in zip(*np.unravel_index(best, scores.shape), strict=True):
            guess = guesses[row]
            if token not in self._closers:
                guess = guess._replace(last_word=math.exp(chances[row, token]))
            elif guess.tokens and guess.tokens[-1] not in self._closers:
                guess = guess._replace(closure=float(np.exp(chances[row, self._closers]).sum()))
            longer.append(guess._replace(score=float(scores[row, token]), tokens=(*guess.tokens, int(token))))
        return longer

    def _special(self, name: str) -> int:
        token: int | None = self._tokenizer.token_to_id(f"<|{name}|>")
        if token is None:
            raise BadInput(f"The recogniser's tokenizer.json is not Whisper's: it has no <|{name}|>.")
        return token


def _is_beaten(guess: _Guess, finished: _Guess) -> bool:
    """A longer guess may yet draw level, if its next tokens are certain. A loop doesn't count."""
    tokens = guess.tokens
    loops = any(tokens[-span:] == tokens[-2 * span : -span] for span in range(3, len(tokens) // 2 + 1))
    return loops or _per_token(guess, _LOOK_AHEAD) < _per_token(finished)


def _per_token(guess: _Guess, more: int = 0) -> float:
    return guess.score / max(1, len(guess.tokens) - 1 + more)


def _log_chances(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True)), np.float32)
