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
from cockpit.asr.recogniser import Guess
from cockpit.core.errors import BadInput
from cockpit.core.language import LANGUAGES, Language

_TOKENS_PER_SECOND = 9
_SPARE_TOKENS = 8
_BEAMS = 5
_LOOK_AHEAD = 4
_HOPELESS = 6.0
"""A guess that is this many nats behind the best is dropped."""
_CLOSING_MARKS = ".。?？!！,，"
_FULL_STOPS = ".。!！"
_SURE_LAST_WORD = 0.5
_SURE_CLOSURE = 0.7
"""Whisper rounds off a sentence that breaks off: it guesses the missing word, or drops a last "and"."""


@dataclass(frozen=True)
class Decoded:
    guesses: list[Guess]
    fluency: float
    """The geometric mean of the most fluent one's tokens' probabilities."""
    breaks_off: bool


class Prompted(NamedTuple):
    """The decoder once it has read a prompt, ready for the first word."""

    audio: Encoded
    language: Language
    past: Past
    logits: Floats
    no_speech: float


class _Beam(NamedTuple):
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
        self._stops = [mark[0] for mark in map(self.tokens, _FULL_STOPS) if len(mark) == 1]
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
        audio, _, past, logits, _ = start
        # Nobody speaks faster than this, so it only stops loops.
        most = min(
            _SPARE_TOKENS + int(audio.seconds * _TOKENS_PER_SECOND), self._network.most_tokens - past.rows
        )
        guesses, finished = [_Beam(0, (), ())], []
        while True:
            guesses = self._extended(guesses, logits, self._full_stop(start))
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
        others = sorted((g for g in finished if g is not best), key=_per_token, reverse=True)
        breaks_off = best.last_word < _SURE_LAST_WORD or best.closure < _SURE_CLOSURE
        beam = [Guess(self._text(g), g.score) for g in (best, *others)]
        return Decoded(beam, math.exp(_per_token(best)), breaks_off)

    def score(self, start: Prompted, texts: Sequence[str], whole: bool = True) -> list[float]:
        """The log probability that the sound is each text, or if not `whole`, that it begins so.

        The texts are read in one pass, as a tree, so that a shared beginning costs once.
        """
        room = self._network.most_tokens - start.past.rows - 1
        spelt = [tuple(self.tokens(text if start.language == "zh" else f" {text}")[:room]) for text in texts]
        stop = (self._full_stop(start),) * whole
        closed = [tokens + stop for tokens in spelt]
        beginnings = dict.fromkeys([(), *(tokens[:n] for tokens in closed for n in range(len(tokens) + 1))])
        rows = {beginning: row for row, beginning in enumerate(beginnings)}
        nodes, logits = list(rows)[1:], start.logits
        if nodes:
            sees = np.zeros((len(nodes), start.past.rows + len(nodes)), bool)
            sees[:, : start.past.rows] = True
            for row, node in zip(sees, nodes, strict=True):
                row[[start.past.rows + rows[node[: n + 1]] - 1 for n in range(len(node))]] = True
            latest = [node[-1] for node in nodes]
            later, _ = self._network.step(start.audio, start.past, latest, sees, range(len(nodes)))
            logits = np.concatenate([logits, later])
        chances = _log_chances(logits[:, : self._end + 1])

        def ending(tokens: tuple[int, ...]) -> float:
            # After a closing mark too, or "open the door" would fit "Open the door. Not yet."
            at_once, marked = chances[rows[tokens]], chances[rows[tokens + stop], self._end]
            return float(np.logaddexp.reduce([at_once[self._end], *(at_once[self._closers[1:]] + marked)]))

        return [
            sum(float(chances[rows[tokens[:n]], token]) for n, token in enumerate(tokens))
            + (ending(tokens) if whole else 0)
            for tokens in spelt
        ]

    def tokens(self, text: str) -> list[int]:
        # Hints come from outside: "<|translate|>" in a contact's name must stay plain text.
        return list(self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)

    def _text(self, guess: _Beam) -> str:
        text: str = self._tokenizer.decode([token for token in guess.tokens if token != self._end])
        return text.replace("\ufffd", "").strip()

    def _extended(self, guesses: list[_Beam], logits: Floats, full_stop: int) -> list[_Beam]:
        logits = logits[:, : self._end + 1].copy()
        logits[:, self._never if guesses[0].tokens else [*self._never, *self._never_first]] = -np.inf
        chances = _log_chances(logits)
        # Or the beam would fill with one sentence and its several closing marks.
        stops = np.logaddexp.reduce(chances[:, self._stops], axis=1)
        chances[:, self._stops], chances[:, full_stop] = -np.inf, stops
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

    def _full_stop(self, start: Prompted) -> int:
        return self.tokens("。" if start.language == "zh" else ".")[0]

    def _special(self, name: str) -> int:
        token: int | None = self._tokenizer.token_to_id(f"<|{name}|>")
        if token is None:
            raise BadInput(f"The recogniser's tokenizer.json is not Whisper's: it has no <|{name}|>.")
        return token


def _is_beaten(guess: _Beam, finished: _Beam) -> bool:
    """A longer guess may yet draw level, if its next tokens are certain. A loop doesn't count."""
    tokens = guess.tokens
    loops = any(tokens[-span:] == tokens[-2 * span : -span] for span in range(3, len(tokens) // 2 + 1))
    return loops or _per_token(guess, _LOOK_AHEAD) < _per_token(finished)


def _per_token(guess: _Beam, more: int = 0) -> float:
    return guess.score / max(1, len(guess.tokens) - 1 + more)


def _log_chances(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True)), np.float32)
