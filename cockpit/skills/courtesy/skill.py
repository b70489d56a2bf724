"""Answers what asks for nothing but a word. A chat model, where there is one, does it better."""

from dataclasses import replace

from cockpit.core.intents import Context, Intent, Named, Reading
from cockpit.dialogue.turn import Turn
from cockpit.nlu.languages import Languages, Reviser
from cockpit.nlu.text import Text
from cockpit.skills.skill import Skill


class Courtesy(Skill):
    name = "courtesy"

    @classmethod
    def reviser(cls, languages: Languages) -> Reviser:
        def revise(words: Text, reading: Reading, context: Context) -> Reading:
            if not (found := languages.intent(cls.name, words)):
                return reading
            ours = found.name == "courtesy.repeat" and context.can_repeat
            if not ours and (reading.intents or context.asked_about or not context.woken):
                return reading
            return replace(reading.meaning(found), whole=ours)

        return revise

    def take_up(self, turn: Turn, intent: Intent) -> None:
        assert isinstance(intent, Named)
        phrase = intent.name.replace(".", "_")
        if phrase == "courtesy_network" and self.talk.cloud.access.open:
            phrase = "courtesy_online"
        turn.remarks.append(turn.book.word(phrase, turn.book.say("courtesy_remark")))
