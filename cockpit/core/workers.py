"""Starts one of our modules in a process of its own, with pipes for its work and its answers."""

import asyncio
import os
import sys


async def start_worker(module: str, job: bytes) -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", module, job),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        limit=2**24,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": os.pathsep.join(sys.path)},
        # Ctrl-C is the daemon's to handle.
        process_group=0,
    )
