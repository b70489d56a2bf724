"""An event as one short line for people."""

import json
from collections.abc import Mapping

from cockpit.core.printable import printable


def for_people(kind: str, fields: Mapping[str, object]) -> str:
    """Empty for one that only programs want."""
    if kind == "changed":
        return f"     {fields['signal']} → {json.dumps(fields['value'])}"
    if kind == "call" and fields["verdict"] != "allow":
        return f"     {fields['verdict']}: {fields['rule']}"
    speaker = {"heard": "you", "said": "car"}.get(kind)
    return f"{speaker}: {printable(str(fields['text']))}" if speaker else ""
