"""The grammar's reading of some words: tokens, clauses, intents, and an account of what is left over."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from cockpit.core.calls import NO_DOUBT, Doubt
from cockpit.core.intents import Answer, Context, Intent, Leave, Unsupported
from cockpit.core.signals import Profile
from cockpit.nlu.answers import chosen, plain_answer, supplied
from cockpit.nlu.clauses import cut
from cockpit.nlu.devices import Devices
from cockpit.nlu.frames import Frame
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.leftover import ACTING, Accounts, Rest
from cockpit.nlu.linking import link
from cockpit.nlu.meaning import Meaning
from cockpit.nlu.services import Services
from cockpit.nlu.tags import Token
from cockpit.nlu.talk import asks_for_more
from cockpit.nlu.text import Text
from cockpit.nlu.tokens import tokenise

_CONTRARY = {"open": "off", "on": "off", "close": "on", "off": "on", "lock": "unlock", "unlock": "lock"}


class Parse(NamedTuple):
    intents: list[Intent]
    whole: bool = True
    doubt: Doubt = NO_DOUBT
    withheld: frozenset[str] = frozenset()
    corrects: bool = False

    @property
    def is_a_plain_request(self) -> bool:
        """It asks for something, and no word is left over."""
        acts = any(isinstance(intent, ACTING) for intent in self.intents)
        declines = any(isinstance(intent, Unsupported) for intent in self.intents)
        return acts and self.whole and not (declines or self.withheld or self.doubt.leftover)


@dataclass(frozen=True)
class Parser:
    grammar: Grammar
    profile: Profile
    context: Context

    def correcting(self) -> "Parser":
        return replace(self, context=replace(self.context, correcting=True))

    def tokens(self, text: Text) -> list[Token]:
        return tokenise(text.units, self.grammar.alphabet.spell(text.units), self.grammar)

    def answer(self, text: Text) -> Intent | None:
        """If the words do nothing but answer."""
        spelling = self.grammar.alphabet.spell(text.units)
        context = self.context
        answer = chosen(text, self.grammar, context) or plain_answer(spelling, self.grammar, context.spoken)
        verbs = (
            {token.value for token in self.tokens(text) if token.kind == "verb"}
            if answer == Answer(True)
            else set()
        )
        # "OK, close it" is a command when no question is open, or when the question was about opening.
        unasked = context.previous and not (context.asked_about or context.offered)
        contrary = any(
            _CONTRARY.get(str(call.arguments.get("action"))) in verbs for call in context.asked_about
        )
        return None if verbs and (unasked or contrary) else answer

    def parse(self, text: Text, amend: Callable[[Frame], Frame] | None = None) -> Parse:
        """`amend` may add to each command what the words leave out."""
        if answer := self.answer(text):
            return Parse([answer])
        grammar, context, tokens = self.grammar, self.context, self.tokens(text)
        spoken = cut(tokens, grammar.alphabet.spell(text.units), grammar)
        clauses = link(spoken, grammar.controls)
        for clause in (clause for clause in clauses if not clause.match):
            clause.frame = amend(clause.frame) if amend else clause.frame
        services = Services(grammar, context, text)
        meaning = Meaning(Devices(grammar, self.profile, context), services, context, text)
        intents = meaning.of(clauses)
        if not intents and (answers := supplied(tokens, services)):
            return Parse(answers)
        withheld = meaning.withheld(spoken)
        if withheld and not intents and tokens[0].kind == "not":
            intents = [Leave()]
        accounts = Accounts(spoken, tokens, text, grammar, context)
        rests = accounts.rests()
        if instead := _in_place_of_acting(rests):
            intents = [*(intent for intent in intents if not isinstance(intent, ACTING)), instead]
        whole = not any(map(asks_for_more, clauses))
        return Parse(intents, whole, accounts.doubt(rests), withheld)


def _in_place_of_acting(rests: list[Rest]) -> Intent | None:
    weights = {rest.weight for rest in rests}
    return Leave() if "retracts" in weights else Unsupported(timed=True) if "postpones" in weights else None
