"""Puts receipts into words. Nothing here can say "done" without an outcome that says success."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from cockpit.core import outside
from cockpit.core.calls import Effect, Outcome, Phrase, Receipt
from cockpit.core.services import MEMORY
from cockpit.dialogue.phrasebook import Phrasebook, fill

_UNSPOKEN = ("stopped", "superseded")
"""The stop, or the newer request, has its own reply."""


def in_words(book: Phrasebook, effects: Iterable[Effect]) -> str:
    """A request as a verb phrase: "open the trunk"."""
    alike: dict[tuple[object, ...], list[Effect]] = {}
    for effect in effects:
        alike.setdefault((effect.subject, _gist(book, effect, "do"), effect.target), []).append(effect)
    return book.listed(_action(book, group) for group in alike.values())


def report(book: Phrasebook, receipts: Sequence[Receipt], scene_phrase: Phrase | None = None) -> list[str]:
    """A clause for each thing that happened or was refused. Questions come apart."""
    in_scene = [receipt for receipt in receipts if receipt.call.origin == "scene"]
    if scene_phrase and in_scene and all(receipt.status == "success" for receipt in in_scene):
        return [scene_phrase[book.language], *report(book, [r for r in receipts if r.call.origin != "scene"])]
    if receipts and all(not receipt.effects and receipt.status == "success" for receipt in receipts):
        return [book.say("nothing_moving")]
    outcomes = [outcome for receipt in receipts for outcome in receipt.outcomes]
    refusals = [
        _refusal(book, receipt, len(receipts) > 1)
        for receipt in receipts
        if receipt.decision.verdict in ("block", "invalid")
    ]
    return [*tell(book, outcomes), *refusals]


def late(book: Phrasebook, outcome: Outcome) -> list[str]:
    if outcome.cause == "obstructed":
        return tell(book, [outcome])
    return [
        book.say("late", outcome=clause.removeprefix(book.say("okay"))) for clause in tell(book, [outcome])
    ]


def revoked(book: Phrasebook, receipt: Receipt) -> list[str]:
    """The gate has ended an action by itself, as its conditions no longer hold."""
    why = "revoked_moving" if receipt.decision.read.get("speed_kmh") else "revoked"
    return [book.say(why, outcome=clause) for clause in tell(book, receipt.outcomes)]


def tell(book: Phrasebook, outcomes: Sequence[Outcome]) -> list[str]:
    alike: dict[tuple[object, ...], list[Outcome]] = {}
    for outcome in outcomes:
        effect = outcome.effect
        if outcome.cause not in _UNSPOKEN and not (outcome.choices or outcome.announced):
            likeness = (effect.name, effect.verb, effect.target, effect.at_limit, str(effect.arguments))
            alike.setdefault((*likeness, outcome.status, outcome.cause, outcome.gave_up), []).append(outcome)
    groups = sorted(
        alike.values(), key=lambda group: (group[0].cause != "obstructed", group[0].status != "success")
    )
    return [_clause(book, group, alone=len(groups) == 1) for group in groups]


def consent_question(book: Phrasebook, held: Sequence[Receipt], among_others: bool, again: bool) -> str:
    """One question for everything that a yes would do. It names that, unless plainly asked for alone."""
    effects = [effect for receipt in held for effect in receipt.effects]
    action = in_words(book, map(_with_its_amount, effects) if again else effects)
    call = held[0].call
    unsure = call.doubtful or call.doubt.wording != "whole" or call.doubt.reference == "guessed"
    decision = max((receipt.decision for receipt in held), key=lambda decision: decision.by_touch)
    assert decision.phrase is not None
    phrase = decision.phrase[book.language]
    if decision.unknown and not decision.by_touch:
        return book.say("ask_unknown", signals=_unknown(book, decision.unknown), action=action)
    if "{action}" not in phrase and any(receipt.decision.phrase != decision.phrase for receipt in held):
        return book.say("ask_several", action=action)
    if "{action}" not in phrase and (among_others or again or unsure or call.origin == "timer"):
        return book.say("ask_about", action=action, question=phrase)
    return fill(phrase, action=action)


def _with_its_amount(effect: Effect) -> Effect:
    stepped = effect.verb in ("increase", "decrease") and effect.target is not None
    return replace(effect, verb="set", at_limit=False) if stepped else effect


def _clause(book: Phrasebook, group: Sequence[Outcome], alone: bool) -> str:
    first, effects = group[0], [outcome.effect for outcome in group]
    effect = first.effect
    if first.status == "success" and effect.signal is None:
        return _service_phrase(book, effect, "done", dict(first.details))
    if first.status == "success":
        return book.about(
            effect.subject, [e.zone for e in effects], _gist(book, effect, "done"), effect.target
        )
    # With no feedback it may well have worked, so even the breaker doesn't call it a failure.
    if first.gave_up and first.cause not in ("no_feedback", "obstructed"):
        return book.say("gave_up" if alone else "gave_up_on", action=_action(book, effects))
    subject = book.subject(effect.subject, [e.zone for e in effects])
    phrase = book.word(f"cause_{first.cause}", book.phrases[first.status])
    action = (
        _service_phrase(book, effect, "do", dict(first.details)) if first.details else _action(book, effects)
    )
    return fill(phrase, action=action, subject=subject, **_names(book, effect))


def _refusal(book: Phrasebook, receipt: Receipt, among_others: bool) -> str:
    decision = receipt.decision
    if decision.unknown:
        refusal = book.say("refuse_unknown", signals=_unknown(book, decision.unknown))
    elif decision.phrase:
        refusal = fill(decision.phrase[book.language], action=in_words(book, receipt.effects))
    elif decision.rule == "out-of-range" and (device := book.profile.devices[decision.about]).kind in (
        "level",
        "position",
    ):
        low, high, step = (
            book.amount(device, number) for number in (device.low, device.high, device.resolution)
        )
        return book.say(
            "range_ends" if book.converts(device) else "range",
            subject=book.subject(device.name, ()),
            low=low,
            high=high,
            step=step,
        )
    else:
        phrase = book.word(f"rule_{decision.rule}", book.phrases["rule_schema"])
        return fill(phrase, name=book.devices.get(decision.about, {}).get("name", decision.about))
    if among_others:
        return book.say("refuse_part", action=in_words(book, receipt.effects), refusal=refusal)
    return refusal


def _unknown(book: Phrasebook, signals: Sequence[str]) -> str:
    return book.listed(dict.fromkeys(book.subject(signal.partition(".")[0], ()) for signal in signals))


def _action(book: Phrasebook, effects: Sequence[Effect]) -> str:
    effect = effects[0]
    if effect.signal is None:
        return _service_phrase(book, effect, "do", {})
    return book.about(effect.subject, [e.zone for e in effects], _gist(book, effect, "do"), effect.target)


def _gist(book: Phrasebook, effect: Effect, tense: str) -> str:
    """The key of the phrase for an effect, as a request (do) or as a fact (done)."""
    device = book.profile.devices.get(effect.subject)
    if device is None or effect.signal is None:
        return f"{effect.name} {effect.arguments}"
    relative = effect.verb in ("increase", "decrease")
    if effect.verb == "halt" or (relative and (tense == "do" or effect.target is None)):
        return f"{tense}_{effect.verb}"
    if effect.at_limit:
        return "done_highest" if effect.verb == "increase" else "done_lowest"
    if device.kind == "switch":
        return f"{tense}_{effect.change}"
    can_be_off = device.kind == "position" or device.on is not None
    if can_be_off and effect.target == device.low:
        return f"{tense}_off"
    if (effect.verb == "on" and effect.target == device.on) or (
        device.kind == "position" and effect.target == device.high
    ):
        return f"{tense}_on"
    return f"{tense}_{effect.verb if relative or (effect.verb, tense) == ('undo', 'done') else 'set'}"


def target_in_words(book: Phrasebook, target: Mapping[str, object], kind_of_list: str = "") -> str:
    thing = book.say(f"screen_{kind_of_list or 'item'}")
    if best := target.get("best"):
        return book.say(f"screen_best_{best}", thing=thing)
    name = target.get("text_match")
    return book.say("screen_named", name=str(name)[:40]) if name else book.say("screen_that")


def _names(book: Phrasebook, effect: Effect) -> dict[str, str]:
    said = {field: str(value).strip() for field, value in effect.arguments.items()}
    target = effect.arguments.get("target_element")
    return {
        "target": target_in_words(book, target if isinstance(target, dict) else {}),
        "place": said.get("poi_name") or said.get("poi_category", ""),
        "title": said.get("keyword", ""),
        "contact": said.get("contact", ""),
        "number": said.get("number", ""),
        "digits": " ".join(said.get("number", "")),
    }


def _outside_phrase(book: Phrasebook, effect: Effect, tense: str) -> str:
    """With all of its arguments, since a yes is a yes to those."""
    server, tool = effect.subject.removeprefix(outside.PREFIX), str(effect.arguments["tool"])
    given = _spelt_out(book, effect.arguments["arguments"])
    return book.say(
        f"{tense}_outside" + "_with" * bool(given and tense == "do"),
        server=book.word(f"name_{effect.subject}", server.replace("_", " ")),
        tool=book.word(f"name_{effect.subject}_{tool}", tool.replace("_", " ")),
        given=given,
    )


def _spelt_out(book: Phrasebook, value: object) -> str:
    if isinstance(value, dict):
        value = [f"{key.replace('_', ' ')} {_spelt_out(book, part)}" for key, part in value.items()]
    return (
        book.say("comma").join(_spelt_out(book, part) for part in value)
        if isinstance(value, list)
        else str(value)
    )


def _service_phrase(book: Phrasebook, effect: Effect, tense: str, details: dict[str, str]) -> str:
    if effect.subject == MEMORY:
        return str(effect.arguments[tense])
    if outside.is_outside(effect.subject):
        return _outside_phrase(book, effect, tense)
    names = {**_names(book, effect), **details}
    names["traffic"] = book.word(f"traffic_{details.get('traffic')}", details.get("traffic", ""))
    key = f"{tense}_{effect.subject}_{effect.change}"
    if label := details.get("label"):
        names["target"] = book.say("screen_named", name=label)
    if metres := details.get("metres"):
        names["distance"] = book.distance(float(metres))
    if manoeuvre := details.get("manoeuvre"):
        names["manoeuvre"] = book.word(f"manoeuvre_{manoeuvre}", manoeuvre)
    variant = details.get("saved", "") or "onto" * bool(details.get("road"))
    source = effect.arguments.get("source") or details.get("source")
    keys = (
        f"{key}_titled" * bool(names["title"]),
        f"{key}_{variant}",
        f"{key}_{source}",
        key,
        f"{tense}_service",
    )
    return fill(next(book.phrases[one] for one in keys if one in book.phrases), **names)
