"""cockpit run"""

import asyncio
import os
import signal
import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from cockpit.cli import flags
from cockpit.config.paths import refuse_to_overwrite
from cockpit.core.errors import BadInput


def run(
    sim: Annotated[bool, Option("--sim", help="Start the reference vehicle, and connect to it.")] = False,
    vehicle: Annotated[str | None, Option(metavar="HOST:PORT", help="The vehicle's gRPC service.")] = None,
    screen: Annotated[
        str | None,
        Option(metavar="KIND:WHERE", help="chromium:HOST:PORT, android:SERIAL or service:HOST:PORT."),
    ] = None,
    camera: Annotated[
        list[str] | None,
        Option(
            metavar="ROLE=SOURCE", help="driver, cabin, cluster or road: a device, URL or file. Repeatable."
        ),
    ] = None,
    input: Annotated[
        Path | None, Option(metavar="IN.wav", help="A recording in place of the microphone.")
    ] = None,
    output: Annotated[
        Path | None, Option(metavar="OUT.wav", help="A file in place of the loudspeaker.")
    ] = None,
    events: Annotated[Path | None, Option(metavar="FILE", help="Write events here, as JSON Lines.")] = None,
    language: Annotated[Literal["zh", "en", "auto"] | None, Option(help="By default, auto.")] = None,
    no_wake: Annotated[bool, Option("--no-wake", help="Every utterance counts as woken.")] = False,
    echo: Annotated[bool, Option("--echo", help="OUT leaks into the microphone.")] = False,
    typed: Annotated[bool, Option("--typed", help="Use no sound card: type, and read the replies.")] = False,
    mode: Annotated[
        Literal["local", "hybrid", "cloud"] | None,
        Option(help="By default, hybrid with a key and else local."),
    ] = None,
    console: Annotated[
        str | None,
        Option(metavar="HOST:PORT", help="Where the console listens. By default, a free local port."),
    ] = None,
    record: Annotated[Path | None, Option(metavar="DIR", help="Record the drive, for `replay`.")] = None,
    record_audio: Annotated[
        bool, Option("--record-audio", help="The occupants agree that their commands' sound is kept too.")
    ] = False,
    shadow: Annotated[bool, Option("--shadow", help="Decide everything, and actuate nothing.")] = False,
    realtime_url: flags.RealtimeUrl = None,
    chat_url: flags.ChatUrl = None,
    given: flags.Given = None,
    guardrails: flags.Guardrails = None,
    tools: flags.Tools = None,
    profile: flags.Profile = None,
    manual: flags.Manual = None,
    models: flags.Models = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Run the voice agent until it is stopped, or until its input ends."""
    # Until the daemon has its own handlers, there is nothing to clean up.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: sys.exit(0))
    signal.signal(signal.SIGHUP, signal.SIG_IGN)

    from cockpit.config.address import check_address, check_endpoint
    from cockpit.config.settings import Settings, checked_screen, load_settings

    if sim and vehicle:
        raise BadInput("Give --sim or --vehicle, not both.")
    if given and not sim:
        raise BadInput("--set changes the simulator, so it needs --sim.")
    if echo and not input:
        raise BadInput("--echo simulates the cabin around a recording, so it needs --input.")
    if record_audio and not record:
        raise BadInput("--record-audio needs --record DIR.")
    if typed and input:
        raise BadInput("Give --typed or --input, not both.")
    files = [path.resolve() for path in (input, output, events) if path and not path.is_char_device()]
    if len(set(files)) < len(files):
        raise BadInput("--input, --output and --events must be different files.")
    try:
        screen = screen and checked_screen(screen)
    except ValueError as error:
        raise BadInput(f"--screen: {error}") from None

    def read_settings() -> Settings:
        settings = (
            load_settings(config)
            .overridden(
                vehicle=vehicle and check_endpoint(vehicle),
                screen=screen,
                language=language,
                guardrails=guardrails,
                tools=tools,
                profile=profile,
                models=models,
            )
            .with_cloud(mode=mode)
            .with_model_at(realtime_url, chat_url)
            .with_manual(manual)
        )
        settings = settings.overridden(cameras=settings.cameras.with_flags(camera or []))
        if console:
            listening = settings.console.model_copy(
                update={"listen": check_address(console), "enabled": True}
            )
            settings = settings.overridden(console=listening)
        return settings

    # A mistake in the settings shouldn't wait for the imports.
    inputs = read_settings().inputs(config)
    for written in filter(None, (output, events)):
        refuse_to_overwrite(written, inputs)

    from cockpit.daemon.assembly import run_daemon
    from cockpit.daemon.options import RunOptions

    sound = (input, output, events, echo, no_wake, typed)
    options = RunOptions(sim, tuple(given or ()), *sound, as_json, shadow, record, record_audio)
    if asyncio.run(run_daemon(read_settings, options)):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        os.execv(sys.executable, sys.orig_argv)
