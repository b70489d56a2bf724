"""The model's claims in one turn that no receipt has answered for, and their correction."""

from collections.abc import Sequence

from cockpit.core.calls import Receipt
from cockpit.core.intents import Ask
from cockpit.core.signals import SignalView
from cockpit.dialogue.answers import answer
from cockpit.dialogue.cloud.claims import Claim, Claims, Tense
from cockpit.dialogue.cloud.steps import TellModel
from cockpit.dialogue.events import Say, Step
from cockpit.dialogue.turn import Turn

_WORDS_CHECKED = 400
_FACTS_GIVEN = 2


class ClaimWatch:
    def __init__(self, claims: Claims, turn: Turn, signals: SignalView) -> None:
        self._claims = claims
        self._turn = turn
        self._signals = signals
        self._open: dict[Claim, None] = {}
        self._acted = False

    def hear(self, words: str, new: int) -> set[Tense]:
        """`new` is how many of the words' characters have just come."""
        found = self._claims.find(words[-_WORDS_CHECKED - new :])
        self._open |= dict.fromkeys(found)
        return {claim.tense for claim in found}

    def answered_by(self, receipts: Sequence[Receipt]) -> None:
        """The car gives its own account of these, so a claim about them needs no correction."""
        subjects = {_family(effect.subject) for receipt in receipts for effect in receipt.effects}
        left = (
            Claim(c.tense, tuple(s for s in c.subjects if _family(s) not in subjects)) for c in self._open
        )
        self._open = {claim: None for claim in left if claim.subjects}
        self._acted = True

    def correction(self) -> list[Step]:
        if not self._open:
            return []
        book, named = self._turn.book, dict.fromkeys(name for claim in self._open for name in claim.subjects)
        self._open = {}
        devices = [name for name in named if name in book.profile.devices][:_FACTS_GIVEN]
        facts = [
            fact
            for name in devices
            for fact in answer(book, Ask(name, "all"), self._turn.seat, self._signals)
        ]
        said = book.sentence([book.say("nothing_else_done" if self._acted else "nothing_done"), *facts])
        note = (
            f"[car] Your words were cut off: you called no tool for what they claimed. The car said: {said}"
        )
        return [Say(said, book.language), TellModel(note)]


def _family(subject: str) -> str:
    """People say "the air conditioning" for its temperature or its fan."""
    return subject.partition("_")[0] if subject.startswith(("ac_", "defrost_")) else subject
