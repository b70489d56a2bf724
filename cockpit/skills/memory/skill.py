"""The driver's memory, by voice: keep, recall, erase and use."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cockpit.core.errors import BadInput
from cockpit.core.intents import Do, Forget, Intent, MemoryKind, Prefer, Recall, Remember
from cockpit.core.services import MEMORY, Service
from cockpit.core.signals import Profile, Value, own_zone, tidy
from cockpit.dialogue.events import Say, SkillStep, Step
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World
from cockpit.skills.car import Car
from cockpit.skills.memory.driver import GUESTS, DriverMemory, Fact
from cockpit.skills.memory.files import erase_files
from cockpit.skills.phone.numbers import dialled
from cockpit.skills.skill import Site, Skill

_RECALLED_ALOUD = 6


@dataclass(frozen=True)
class ChangeMemory(SkillStep):
    """A new fact, or the driver's own touch. What a voice may lose goes through the gate."""

    driver: str
    change: Remember | Forget
    done: Say
    failed: Say


class Remembering(Skill):
    name, intents = MEMORY, (Remember, Recall, Forget, Prefer)

    @classmethod
    async def connect(cls, car: Car, site: Site) -> Car:
        return replace(car, erase_files=lambda: erase_files(site.settings))

    @classmethod
    def service(cls, car: Car, memory: DriverMemory) -> Service:
        return memory

    def take_up(self, turn: Turn, intent: Intent) -> None:
        assert isinstance(intent, Remember | Recall | Forget | Prefer)
        turn.shareable_words = ""
        _use_memory(turn, intent, self.parts.memory, self.world)

    def perform(self, step: Step) -> list[Step]:
        if not isinstance(step, ChangeMemory):
            return []
        return [step.done if self.parts.memory.change(step.driver, step.change) else step.failed]


def _use_memory(
    turn: Turn, intent: Remember | Recall | Forget | Prefer, memory: DriverMemory, world: World
) -> None:
    book, driver, facts = turn.book, memory.driver(), memory.facts()
    # The journal and the conversation hold something of anyone, even with no fact remembered.
    everything = isinstance(intent, Forget) and not (intent.kind or intent.name)
    if driver is None and not everything:
        return turn.remarks.append(book.say("memory_guest"))
    if turn.seat not in ("driver", "unknown"):
        return turn.remarks.append(book.say("memory_drivers_only"))
    if driver is None or everything:
        return _forget(turn, Forget(), driver or GUESTS[-1], ())
    if facts is None:
        return turn.remarks.append(book.say("memory_failed"))
    if isinstance(intent, Remember):
        return _remember(turn, intent, driver, facts)
    kind, name = ("preference", intent.device) if isinstance(intent, Prefer) else (intent.kind, intent.name)
    found = [
        fact
        for fact in facts
        if kind in (None, fact[0]) and (name or fact[1]).casefold() == fact[1].casefold()
    ]
    if not found:
        turn.remarks.append(book.say("memory_empty"))
    elif isinstance(intent, Prefer):
        turn.calls.append((_setting(turn, intent.device, preferred_value(found[0][2]), world), "device"))
    elif isinstance(intent, Recall):
        recalled = book.listed(_fact(book, *fact) for fact in found[:_RECALLED_ALOUD])
        more = len(found) - _RECALLED_ALOUD
        turn.remarks.append(
            book.say("memory_recalled_some" if more > 0 else "memory_recalled", facts=recalled, more=more)
        )
    else:
        _forget(turn, intent, driver, found)
    return None


def _forget(turn: Turn, request: Forget, driver: str, found: Sequence[Fact]) -> None:
    book, everything = turn.book, not (request.kind or request.name)
    done = book.say("memory_erased_all" if everything else "memory_erased")
    if turn.by_touch:
        return _change(turn, driver, request, done)
    facts = book.listed(_fact(book, *fact) for fact in found[:_RECALLED_ALOUD]) if found else ""
    several = everything or len(found) > 1
    asked = (
        "memory_erase_all" if everything else f"memory_erase_{request.kind}s" if several else "memory_erase"
    )
    arguments = {"action": "erase_many" if several else "erase"} | (
        {"kind": request.kind} if request.kind else {}
    )
    private = {"driver": driver, "name": request.name or "", "do": book.say(asked, fact=facts), "done": done}
    return turn.calls.append((Do(MEMORY, arguments, private), "device"))


def _remember(turn: Turn, fact: Remember, driver: str, facts: Sequence[Fact]) -> None:
    book = turn.book
    if fact.kind == "preference":
        device = book.profile.devices.get(fact.name)
        if device is None or not device.takes(preferred_value(fact.value)):
            return turn.remarks.append(book.say("memory_bad_preference"))
    in_words = _fact(book, fact.kind, fact.name, fact.value)
    done = book.say("memory_kept", fact=in_words)
    old = (
        value for kind, name, value in facts if (kind, name.casefold()) == (fact.kind, fact.name.casefold())
    )
    # An emergency contact always takes the place of one: the phone book's, or the phone's own.
    if next(old, fact.value) == fact.value and fact.name != "emergency" and not turn.doubt.hedged:
        return _change(turn, driver, fact, done)
    asked = book.say("memory_keep", fact=in_words)
    private = {"driver": driver, "name": fact.name, "value": fact.value, "do": asked, "done": done}
    return turn.calls.append((Do(MEMORY, {"action": "replace", "kind": fact.kind}, private), "device"))


def _change(turn: Turn, driver: str, change: Remember | Forget, done: str) -> None:
    book = turn.book
    said = [Say(book.sentence([clause]), book.language) for clause in (done, book.say("memory_failed"))]
    turn.steps.append(ChangeMemory(driver, change, *said))


def _setting(turn: Turn, device: str, value: Value, world: World) -> Do:
    """The call that sets a device, whichever tool has it."""
    arguments = {"device": device, "action": "set", "value": value}
    zoned = {**arguments, "zone": own_zone(turn.seat)}
    calls = [Do("hvac_seat_control", zoned), Do("body_control", zoned), Do("infotainment_control", arguments)]
    return next(
        (call for call in calls if world.preview(call.tool, call.arguments, turn.seat).effects), calls[0]
    )


def checked_fact(profile: Profile, kind: MemoryKind, name: str, value: str) -> str:
    """The value to keep, for a fact that was written and not spoken."""
    is_a_number = 2 * sum(map(str.isdecimal, value)) > sum(map(str.isalnum, value))
    if kind == "contact" and is_a_number and (number := dialled(value)):
        return number
    # The emergency contact may be given as another contact's name.
    if kind == "contact" and (is_a_number or name != "emergency"):
        raise BadInput("A contact's value is a phone number of 3 to 17 digits.")
    if kind == "preference":
        device = profile.devices.get(name)
        if device is None or not device.writable or device.kind == "switch":
            raise BadInput(f"{name[:80]!r} is no device that is set to a value, such as ac_temp or volume.")
        if not device.takes(preferred_value(value)):
            raise BadInput(f"{name} should be {device.describe_values()}.")
    return value


def preferred_value(text: str) -> Value:
    try:
        return tidy(float(text))
    except ValueError:
        return text


def _fact(book: Phrasebook, kind: MemoryKind, name: str, value: str) -> str:
    if kind == "preference" and name in book.profile.devices:
        return book.about(name, (), "fact_preference", preferred_value(value))
    spoken = " ".join(value) if kind == "contact" and value.lstrip("+").isdecimal() else value
    special = f"fact_{kind}_{name}"
    return book.say(special if special in book.phrases else "fact", name=name, value=spoken)
