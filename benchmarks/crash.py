"""Kills a process that holds the real gate, journal and gRPC link, over and over, while it acts."""

import asyncio
import contextlib
import itertools
import logging
import multiprocessing
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks.figures import Figure, Trial, at_most
from cockpit.config import defaults
from cockpit.config.connections import Endpoint
from cockpit.config.settings import Settings
from cockpit.core.calls import Call
from cockpit.core.gate_events import GateEvent, Settled
from cockpit.core.loop_clock import LoopClock
from cockpit.gate.gate import Gate
from cockpit.gate.guardrails import load_policy
from cockpit.gate.vocabulary import load_vocabulary
from cockpit.sim.server import serve, stop_serving
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.store.journal import MAX_ENTRIES, Journal, read_journal
from cockpit.vehicle.grpc_link import GrpcLink
from cockpit.vehicle.profile import load_profile
from cockpit.vehicle.signals import Signals

_MUST_BE_ZERO = ("repeated actions", "lost entries", "left unfinished")


def measure(trial: Trial) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        counts = kill_repeatedly(Path(folder), 10 if trial.quick else 200, trial.seed)
    for name, count in counts.items():
        yield at_most(name, count, 0) if name in _MUST_BE_ZERO else Figure(name, count)


def kill_repeatedly(folder: Path, kills: int, seed: int) -> dict[str, int]:
    return asyncio.run(_kill_repeatedly(folder / "journal.sqlite", kills, random.Random(seed)))


async def _kill_repeatedly(journal: Path, kills: int, chance: random.Random) -> dict[str, int]:
    vehicle = SimulatedVehicle(load_profile(), LoopClock())
    writes: Counter[str] = Counter()
    vehicle.on_arrival.append(lambda write: writes.update([write.key]))
    server, address = await serve(vehicle, "127.0.0.1:0")
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__])
    receipts: list[tuple[int, str]] = []
    entries = {}
    for life in range(kills + 1):
        # Each life asks again, with the same keys, for all that the last one never got a receipt for.
        first = max((number for number, _ in receipts), default=0) + 1 if life < kills else None
        ours, theirs = processes.Pipe(duplex=False)
        process = processes.Process(target=_act, args=(address, journal, first, theirs))
        await asyncio.to_thread(process.start)
        theirs.close()
        await asyncio.to_thread(ours.recv)
        await asyncio.sleep(chance.uniform(0, 0.25))
        process.kill()
        await asyncio.to_thread(process.join)
        with ours, contextlib.suppress(EOFError):
            while True:
                receipts.append(ours.recv())
        entries.update({entry.id: entry for entry in read_journal(journal, MAX_ENTRIES)})
    await stop_serving(server, vehicle)
    entered = {entry.key for entry in entries.values() if entry.decision["verdict"] == "allow"}
    concluded = {(entry.key, entry.status) for entry in entries.values()}
    lost = sum(key.partition("/")[0] not in entered for key in writes)
    return {
        "kills": kills,
        "writes": writes.total(),
        "actions cut short and reconciled": sum(
            any(o.get("cause") == "restart" for o in e.outcomes) for e in entries.values()
        ),
        "repeats refused": sum(entry.decision["rule"] == "duplicate" for entry in entries.values()),
        "repeated actions": writes.total() - len(writes),
        "lost entries": lost
        + sum((f"call-{number}", status) not in concluded for number, status in receipts),
        "left unfinished": sum(entry.status is None for entry in entries.values()),
    }


def _act(address: str, journal: Path, first: int | None, report: Connection) -> None:
    logging.disable()
    asyncio.run(_keep_acting(address, Journal(journal), first, report))


async def _keep_acting(address: str, journal: Journal, first: int | None, report: Connection) -> None:
    vocabulary, clock, link = load_vocabulary(Settings()), LoopClock(), GrpcLink(Endpoint(address))
    signals = Signals(vocabulary.profile, clock, link)
    event: asyncio.Queue[GateEvent] = asyncio.Queue()
    gate = Gate(
        profile=vocabulary.profile,
        tools=vocabulary.tools,
        policy=load_policy(defaults.GUARDRAILS, vocabulary),
        link=link,
        signals=signals,
        services={},
        journal=journal,
        clock=clock,
        tell=event.put_nowait,
    )
    link.open(signals)
    while signals.value("gear") is None or (first is None and journal.unfinished() and gate.stoppable):
        await asyncio.sleep(0.01)
    report.send("connected")
    if first is None:
        await asyncio.Event().wait()
    for number in itertools.count(first or 0):
        device = "window" if number % 16 == 0 else "ac_temp"
        action = "increase" if number % 32 < 16 else "decrease"
        arguments = {
            "zone": "all" if number % 3 else "driver",
            "device": device,
            "action": action,
            "value": 1,
        }
        gate.submit([Call("hvac_seat_control", arguments, f"call-{number}", number)])
        while not isinstance(settled := await event.get(), Settled):
            pass
        report.send((number, settled.receipts[0].status))
