"""The manual's process: a question in and a finding out, each as a line of JSON."""

import json
import os
import sys

from pydantic import TypeAdapter

from cockpit.config.settings import ManualPlace
from cockpit.core.errors import CockpitError
from cockpit.core.heap import give_back_memory
from cockpit.core.manual import Finding
from cockpit.skills.manual.shelf import open_manual


def main(place: str) -> None:
    # Indexing must not starve the recogniser.
    os.nice(5)
    try:
        manual = open_manual(TypeAdapter(ManualPlace).validate_json(place))
    except (CockpitError, OSError) as error:
        sys.exit(str(error))
    give_back_memory()
    findings = TypeAdapter(Finding)
    for line in sys.stdin:
        sys.stdout.buffer.write(findings.dump_json(manual.search(json.loads(line))) + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1])
