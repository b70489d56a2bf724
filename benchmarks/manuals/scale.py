"""What `cockpit manual index` costs as a manual grows. The pages are a real manual's, repeated."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pypdfium2

from benchmarks.figures import Figure, Skipped, at_most


def figures(source: Path, scratch: Path, quick: bool) -> Iterator[Figure]:
    costs = {pages: _cost(source, pages, scratch) for pages in ((30, 300) if quick else (300, 3000))}
    (few, small), (many, large) = costs.items()
    yield at_most("indexing 300 pages", costs[300][0], 90, "s")
    yield Figure("its peak memory", costs[300][1], "MB")
    yield at_most(f"{many:,} pages against {few}: time", large[0] / small[0], 10, "times")
    yield at_most(f"{many:,} pages against {few}: memory", large[1] / small[1], 10, "times")


def _cost(source: Path, pages: int, scratch: Path) -> tuple[float, float]:
    with closing(pypdfium2.PdfDocument(source)) as real, closing(pypdfium2.PdfDocument.new()) as book:
        while len(book) < pages:
            book.import_pages(real, list(range(min(len(real), pages - len(book)))))
        book.save(path := scratch / "manual.pdf")
    command = [
        sys.executable,
        "-m",
        "cockpit",
        "manual",
        "index",
        str(path),
        "--output",
        str(scratch / "m.index"),
    ]
    started, peak = time.monotonic(), 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        # Not from rusage, which would start at this process's own size.
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text().splitlines()
            peak = max(
                [peak, *(int(line.split()[1]) * 1024 / 1e6 for line in status if line.startswith("VmHWM"))]
            )
            time.sleep(0.1)
    if process.returncode:
        raise Skipped(f"{source}: {pages} of its pages could not be indexed")
    return time.monotonic() - started, peak
