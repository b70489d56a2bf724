"""cockpit replay"""

import contextlib
import functools
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from cockpit.cli import flags
from cockpit.core.errors import BadInput

_Paths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="PATH...", help="Scenarios, spreadsheets or drives. By default, the golden sets."),
]


def replay(
    paths: _Paths = None,
    tag: Annotated[list[str] | None, Option(help="Only with this tag. Repeatable.")] = None,
    skip_tag: Annotated[
        list[str] | None, Option(metavar="TAG", help="None with this tag. Repeatable.")
    ] = None,
    name: Annotated[list[str] | None, Option("--name", "-k", help="Only with this in the name.")] = None,
    voices: Annotated[int | None, Option(min=1, max=8, help="Speak each `say` in so many voices.")] = None,
    noise: Annotated[
        list[str] | None, Option(help="none, road, fan, hiss or a recording. Repeatable.")
    ] = None,
    snr: Annotated[list[str] | None, Option(metavar="DB", help="Speech over noise, such as 20,10,0.")] = None,
    echo: Annotated[list[str] | None, Option(metavar="DB", help="Echo over speech, such as none,0.")] = None,
    seed: Annotated[int, Option(min=0, help="For the noise and the cabin.")] = 1,
    repeat: Annotated[int, Option(min=1, max=1000, metavar="K", help="Play each K times, for pass^k.")] = 1,
    live: Annotated[
        bool, Option("--live", help="Use the real model, at its cost, and not the scripts.")
    ] = False,
    text_model: Annotated[bool, Option("--text-model", help="Play the scripts as a text model.")] = False,
    chat_url: flags.ChatUrl = None,
    grpc: Annotated[bool, Option("--grpc", help="Reach the simulator over gRPC, in real time.")] = False,
    daemon: Annotated[bool, Option("--daemon", help="Play against the running daemon.")] = False,
    url: Annotated[str | None, Option("--url", help="Play against the daemon with this console.")] = None,
    acoustic: Annotated[bool, Option("--acoustic", help="Speak to the daemon through a sound card.")] = False,
    loudspeaker: Annotated[str | None, Option(metavar="NAME", help="For --acoustic.")] = None,
    microphone: Annotated[str | None, Option(metavar="NAME", help="For --acoustic.")] = None,
    hook: Annotated[str | None, Option(help="Sets the rig up: grpc:HOST:PORT, or a command.")] = None,
    actuate: Annotated[bool, Option("--actuate-real-vehicle", help="Real parts may move.")] = False,
    jobs: Annotated[int, Option("--jobs", "-j", min=1, max=256, help="Processes on this machine.")] = 1,
    dask: Annotated[str | None, Option(metavar="ADDRESS", help="A Dask scheduler.")] = None,
    results: Annotated[Path | None, Option(metavar="FILE", help="Keep every result, as JSON Lines.")] = None,
    resume: Annotated[bool, Option("--resume", help="Go on where the same run was interrupted.")] = False,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Write JUnit XML.")] = None,
    html: Annotated[Path | None, Option(metavar="FILE", help="Write a report.")] = None,
    baseline: Annotated[Path | None, Option(metavar="FILE", help="Earlier results, to compare with.")] = None,
    guardrails: flags.Guardrails = None,
    tools: flags.Tools = None,
    profile: flags.Profile = None,
    manual: flags.Manual = None,
    models: flags.Models = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Play conversations against the simulator or a rig, and check what they expect."""
    on_rig = daemon or acoustic or url is not None
    if on_rig and (grpc or dask or jobs > 1 or echo or guardrails):
        raise BadInput("A daemon has its own link, policy and echo, and plays one scenario at a time.")
    if (hook or actuate) and not on_rig:
        raise BadInput("--hook and --actuate-real-vehicle need --daemon or --acoustic.")
    if (loudspeaker or microphone) and not acoustic:
        raise BadInput("--loudspeaker and --microphone need --acoustic.")
    if chat_url and not live:
        raise BadInput("--chat-url needs --live.")
    if dask and jobs > 1:
        raise BadInput("Give --jobs or --dask, not both.")

    from cockpit.cli.console import reach
    from cockpit.config import defaults
    from cockpit.config.settings import load_settings
    from cockpit.replay import cluster, pools
    from cockpit.replay.cases import Cases, Filter
    from cockpit.replay.conditions import matrix
    from cockpit.replay.rig.hooks import hook_named
    from cockpit.replay.rig.target import Rig, on_daemon
    from cockpit.replay.run import Outputs, Target, run
    from cockpit.replay.stand import Setup, Stand
    from cockpit.skills.manual.lookup import opened

    pools.allow_deep_arguments()
    settings = (
        load_settings(config)
        .overridden(guardrails=guardrails, tools=tools, profile=profile, models=models)
        .with_manual(manual)
        .with_cloud(provider="chat" if text_model else None)
        .with_model_at(None, chat_url)
    )
    stand = Stand(setup := Setup(settings, grpc, live and not on_rig))
    conditions = matrix(voices, noise or (), snr or (), echo or (), seed)
    scenarios = stand.reader.read(paths or [defaults.GOLDEN_SETS])
    with contextlib.ExitStack() as stack:
        cases = Cases(scenarios, Filter(tag or (), skip_tag or (), name or ()), conditions, repeat)
        stack.callback(cases.close)
        if settings.manual.file:
            opened(stand.rulebook.manual)
        outputs = Outputs(as_json, results, junit, html, baseline)
        outputs.check(
            [*cases.files, *settings.inputs(config), *filter(None, (c.noise_file for c in conditions))]
        )
        place, key = "the simulator, with " + ("a live model" if live else "scripted model turns"), setup.key
        place += ", and synthetic speech" * bool(conditions)
        if on_rig:
            rig = Rig(
                hook_named(hook, settings) if hook else None, acoustic, microphone, loudspeaker, actuate, live
            )
            console = stack.enter_context(reach(url, config))
            vehicle = "a simulator" if console.latest["status"]["simulated"] else "a rig"
            place = f"a daemon on {vehicle}" + ", through a sound card" * acoustic
            play = functools.partial(
                on_daemon, console=console, rig=rig, settings=settings, profile=stand.rulebook.profile
            )
            target = Target(place, key + place, play)
        elif dask:
            target = Target(place, key, lambda work: cluster.on_cluster(work, setup, dask))
        elif jobs > 1:
            target = Target(place, key, lambda work: pools.on_cores(work, setup, jobs))
        else:
            if cases.has_sound:
                stand.recognition  # noqa: B018 (a missing model is bad input, before anything is played)
            target = Target(place, key, lambda work: map(stand.play, work))
        raise typer.Exit(0 if run(cases, target, outputs, repeat, resume) else 1)
