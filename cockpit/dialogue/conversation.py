"""What the manager and the skills share: the turns, the open prompt, and the way to the gate."""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import replace

from cockpit.core.calls import Call, Origin
from cockpit.core.intents import DOUBTFUL_BELOW, Do, Intent, Later, Missing, Reading
from cockpit.core.language import Language
from cockpit.core.signals import Seat
from cockpit.dialogue.cloud.turns import CloudSetup, CloudTurns
from cockpit.dialogue.events import Heard, Hush, No, Step, Submit, reply
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.prompt import REFUSALS, Prompt, Rank
from cockpit.dialogue.referents import Referents
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

_TURNS_KEPT = 64
_CLARIFICATION_S = 30.0


class Conversation:
    def __init__(
        self, world: World, books: Mapping[Language, Phrasebook], language: Language, cloud: CloudSetup
    ) -> None:
        self.world, self.books, self.language = world, books, language
        self.cloud = CloudTurns(world, cloud)
        self.referents = Referents(world)
        self.subject: Turn | None = None
        """The occupants' latest request, until they say "stop". A late answer to another is unwanted."""
        self.last_reply: list[Step] = []
        """For "say that again". Empty if it was a model's."""
        self._turns: OrderedDict[int, Turn] = OrderedDict()
        self._prompt: Prompt | None = None

    @property
    def book(self) -> Phrasebook:
        return self.books[self.language]

    def use_units(self, units: Mapping[str, str]) -> None:
        """From now on. None at all goes back to the car's own."""
        self.books = {language: replace(book, units=units) for language, book in self.books.items()}

    def say(self, phrase: str) -> list[Step]:
        return reply(self.book, [self.book.say(phrase)])

    # Turns.

    def new_turn(self, seat: Seat, language: Language | None = None) -> Turn:
        number = next(reversed(self._turns), 0) + 1
        self._turns[number] = Turn(number, self.books[language or self.language], seat)
        if len(self._turns) > _TURNS_KEPT:
            self._turns.popitem(last=False)
        return self._turns[number]

    def turn_for(self, heard: Heard, reading: Reading) -> Turn:
        turn = self.new_turn(heard.seat)
        turn.heard, turn.reading, turn.woken = heard, reading, heard.address == "woken"
        turn.doubtful, turn.doubt = min(heard.confidence, reading.confidence) < DOUBTFUL_BELOW, reading.doubt
        turn.shareable = not self.cloud.access.private
        # A number may be spoken in words, which no pattern would mask.
        if self.cloud.may_upload(heard.address) and not any(map(_is_about_a_call, reading.intents)):
            turn.shareable_words = heard.text
        return turn

    @property
    def latest(self) -> Turn | None:
        return next(reversed(self._turns.values()), None)

    def turn(self, number: int) -> Turn:
        return self._turns.get(number) or Turn(number, self.book)

    def submit(self, turn: Turn, only: Do | None = None) -> list[Step]:
        """Hands the turn's calls to the gate, or only this one."""
        cried = bool(turn.reading and (turn.reading.alarm == "cry" or turn.reading.emergency))
        how = (turn.seat, turn.woken, turn.doubtful, turn.doubt, cried)
        calls: list[tuple[Do, Origin]] = [(only, "device")] if only else turn.calls
        key = f"{self.cloud.setup.run_id}-{turn.number}"
        made = (
            Call(do.tool, dict(do.arguments), f"{key}-{n}", turn.number, origin, *how, do.private)
            for n, (do, origin) in enumerate(calls)
        )
        return [Submit(tuple(made))]

    def carry_out(self, turn: Turn) -> list[Step]:
        """Once its intents are taken up. With calls, the reply waits for their receipts."""
        self.referents.note(turn)
        if turn.calls:
            return [*turn.steps, *self.submit(turn)]
        return [*turn.steps, *reply(turn.book, turn.remarks, self.ask_for(turn))]

    def make_way(self) -> list[Step]:
        """For what can't wait: nothing else is asked, said or awaited any more."""
        self.cloud.in_conversation, self.subject, self._prompt = False, None, None
        return [No(), *self.cloud.interrupt(), Hush()]

    # The prompt.

    @property
    def prompt(self) -> Prompt | None:
        """The gate, which keeps consent, says when that question closes."""
        prompt = self._prompt
        return (
            prompt
            if prompt and (prompt.rank is Rank.CONSENT or self.world.now() < prompt.closes_at)
            else None
        )

    @property
    def rank(self) -> Rank:
        return self.prompt.rank if self.prompt else Rank.ORDINARY

    def prompt_of(self, owner: object) -> Prompt | None:
        return self.prompt if self.prompt and self.prompt.owner is owner else None

    def open(self, prompt: Prompt) -> bool:
        """If it is outranked, its question must not be spoken: the answer would go to another."""
        if opens := prompt.rank >= self.rank:
            self._prompt = prompt
        return opens

    def close_prompt(self) -> None:
        self._prompt = None

    def ask_for(self, turn: Turn) -> str:
        """Opens the turn's own question, if it has one, and gives its words."""
        asked, turn.clarification = turn.clarification, None
        if asked is None:
            return ""
        closes_at = self.world.now() + _CLARIFICATION_S
        return asked.text * self.open(Prompt(turn, closes_at, self._drop_if_refused, context=asked.context))

    def _drop_if_refused(self, _: Heard, reading: Reading) -> list[Step] | None:
        """Any other answer has been read as the whole request, and is taken up like one."""
        if reading.intents not in REFUSALS:
            return None
        self.close_prompt()
        return [Hush(), *self.say("cancelled")]


def _is_about_a_call(intent: Intent) -> bool:
    calls = (
        intent.calls
        if isinstance(intent, Later)
        else [intent.partial if isinstance(intent, Missing) else intent]
    )
    return any(isinstance(call, Do) and call.tool == "phone_call" for call in calls)
