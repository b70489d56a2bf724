"""cockpit policy"""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from cockpit.cli import flags
from cockpit.core.calls import Reference, Wording
from cockpit.core.errors import BadInput
from cockpit.core.signals import Zone

app = typer.Typer(no_args_is_help=True, help="Prove, explain and compare policies.")

_Seat = Literal[Zone, "unknown"]


@app.command()
def check(
    folder: Annotated[
        Path | None, typer.Argument(metavar="DIR", help="By default, the policy in use.")
    ] = None,
    tools: flags.Tools = None,
    profile: flags.Profile = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Prove that a policy keeps its invariants, for every request in every state of the car."""
    from cockpit.config import defaults
    from cockpit.config.settings import load_settings
    from cockpit.gate.guardrails import load_invariants, load_policy
    from cockpit.gate.proof import review
    from cockpit.gate.vocabulary import load_vocabulary
    from cockpit.skills.screen.rules import load_guard

    settings = load_settings(config).overridden(guardrails=folder, tools=tools, profile=profile)
    folder, vocabulary = settings.guardrails or defaults.GUARDRAILS, load_vocabulary(settings)
    policy, invariants = load_policy(folder, vocabulary), load_invariants(folder, vocabulary)
    load_guard(folder)
    proof = review(policy, invariants, vocabulary)
    examples = list(map(str, proof.counter_examples.values()))
    if as_json:
        findings = {"dead_rules": proof.dead_rules, "contradictions": proof.contradictions}
        findings |= {"unclassed": vocabulary.unclassed()}
        flags.print_json(
            {"holds": proof.holds, "regions": proof.regions, "counter_examples": examples, **findings}
        )
    else:
        warnings = [f"Dead rule: {rule}" for rule in proof.dead_rules]
        warnings += [f"Contradiction: {clash}" for clash in proof.contradictions]
        warnings += [
            f"No hazard class: {name} can be written, so give it a `hazard` in the profile"
            for name in vocabulary.unclassed()
        ]
        held = f"{len(invariants) - len(examples)} of {len(invariants)} invariants hold"
        print(
            *examples,
            *warnings,
            f"{held}, over {len(policy.rules)} rules and {proof.regions:,} regions.",
            sep="\n",
        )
    raise typer.Exit(0 if proof.holds else 1)


@app.command()
def explain(
    tool: Annotated[str, typer.Argument(metavar="TOOL")],
    arguments: Annotated[
        list[str] | None, typer.Argument(metavar="FIELD=VALUE...", help="Or one JSON object.")
    ] = None,
    given: flags.Given = None,
    seat: Annotated[_Seat, typer.Option(help="Who asks.")] = "driver",
    origin: Literal["device", "cloud", "scene", "timer"] = "device",
    follow_up: Annotated[bool, typer.Option("--follow-up", help="With no wake word.")] = False,
    doubtful: Annotated[bool, typer.Option("--doubtful", help="The words were unclear.")] = False,
    wording: Annotated[Wording, typer.Option(help="How much of the sentence was explained.")] = "whole",
    reference: Annotated[Reference, typer.Option(help="How its object was found.")] = "named",
    guardrails: flags.Guardrails = None,
    tools: flags.Tools = None,
    profile: flags.Profile = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Say what the policy makes of one call, in a car that is parked but for --set. Nothing acts."""
    from cockpit.config import defaults
    from cockpit.config.settings import load_settings
    from cockpit.gate.explanation import explain_call
    from cockpit.gate.guardrails import load_policy
    from cockpit.gate.policy import Asker
    from cockpit.gate.vocabulary import load_vocabulary
    from cockpit.vehicle.settings import parse_setting

    settings = load_settings(config).overridden(guardrails=guardrails, tools=tools, profile=profile)
    vocabulary = load_vocabulary(settings)
    policy = load_policy(settings.guardrails or defaults.GUARDRAILS, vocabulary)
    state = vocabulary.profile.at_start() | dict(
        parse_setting(vocabulary.profile, text) for text in given or ()
    )
    asker = Asker(seat, origin, not follow_up, doubtful, wording, reference)
    explanation = explain_call(policy, vocabulary, tool, _arguments(arguments or []), asker, state)
    if as_json:
        flags.print_json(explanation)
        return
    for name, value in explanation.items():
        for line in value if isinstance(value, list) else [value] * bool(value):
            print(f"{name + ':':9}{line}")


@app.command()
def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD")],
    new: Annotated[Path, typer.Argument(metavar="NEW")],
    tools: flags.Tools = None,
    profile: flags.Profile = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Show what the policy in NEW allows that the one in OLD doesn't. Exits 1 if there is anything."""
    from cockpit.config.settings import load_settings
    from cockpit.gate.guardrails import load_policy
    from cockpit.gate.policy import ruling_of
    from cockpit.gate.proof import newly_allowed
    from cockpit.gate.vocabulary import load_vocabulary

    vocabulary = load_vocabulary(load_settings(config).overridden(tools=tools, profile=profile))
    found = newly_allowed(load_policy(old, vocabulary), load_policy(new, vocabulary), vocabulary)
    for region, *decisions in found:
        was, now = (f"{ruling_of(d)}{' as an essential' * d.essential} ({d.rule})" for d in decisions)
        if as_json:
            flags.print_json({"example": str(region), "was": was, "now": now})
        else:
            print(f"{region}\n    was {was}, now {now}")
    if not found and not as_json:
        print("Nothing is newly allowed.")
    raise typer.Exit(1 if found else 0)


def _arguments(words: list[str]) -> object:
    if len(words) == 1 and words[0].lstrip().startswith("{"):
        try:
            return json.loads(words[0])
        except (ValueError, RecursionError) as error:
            raise BadInput(f"The arguments are not valid JSON: {error}") from None
    arguments: dict[str, object] = {}
    for word in words:
        field, equals, text = word.partition("=")
        if not equals:
            raise BadInput(f"{word[:80]!r}: write FIELD=VALUE, such as device=trunk")
        try:
            arguments[field] = float(text) if field == "value" else text
        except ValueError:
            arguments[field] = text
    return arguments
