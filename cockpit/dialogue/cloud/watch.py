"""The model's claims in one turn that no receipt has answered for, and their correction."""

from collections.abc import Sequence

from cockpit.core.calls import Receipt
from cockpit.core.intents import Ask
from cockpit.core.sentences import sentences_of
from cockpit.dialogue.answers import answer
from cockpit.dialogue.cloud.steps import TellModel
from cockpit.dialogue.events import Say, Step
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

_FACTS_GIVEN = 2


class ClaimWatch:
    def __init__(self, turn: Turn, world: World) -> None:
        self._turn = turn
        self._world = world
        self._open: list[tuple[str, ...]] = []
        """The subjects of each claim."""
        self._acted = False

    def catches(self, sentence: str) -> bool:
        statement = self._world.statement(sentence)
        self._open += [statement.subjects] * statement.claims
        return statement.claims

    def finds_no_claim(self, text: str) -> bool:
        return not any(self._world.statement(sentence).claims for sentence in sentences_of(text))

    def is_beside_the_point(self, text: str) -> bool:
        """Whether a reply says something, and nothing of it is about the state of the car."""
        statements = list(map(self._world.statement, sentences_of(text)))
        about_the_car = any(one.claims or one.subjects or one.has_a_setting for one in statements)
        return not (about_the_car or all(one.is_filler for one in statements))

    def answered_by(self, receipts: Sequence[Receipt]) -> None:
        """The car gives its own account of these, so a claim about them needs no correction."""
        subjects = {_family(effect.subject) for receipt in receipts for effect in receipt.effects}
        left = (tuple(name for name in claim if _family(name) not in subjects) for claim in self._open)
        self._open, self._acted = list(filter(None, left)), True

    def correction(self) -> list[Step]:
        if not self._open:
            return []
        book, named = self._turn.book, dict.fromkeys(name for claim in self._open for name in claim)
        self._open = []
        devices = [name for name in named if name in book.profile.devices][:_FACTS_GIVEN]
        facts = [
            fact for name in devices for fact in answer(book, Ask(name, "all"), self._turn.seat, self._world)
        ]
        said = book.sentence([book.say("nothing_else_done" if self._acted else "nothing_done"), *facts])
        note = (
            f"[car] Your words were cut off: you called no tool for what they claimed. The car said: {said}"
        )
        return [Say(said, book.language), TellModel(note)]


def _family(subject: str) -> str:
    """People say "the air conditioning" for its temperature or its fan."""
    return subject.partition("_")[0] if subject.startswith(("ac_", "defrost_")) else subject
