"""Each turn has one owner, the device or the cloud: whichever calls first."""

from collections import OrderedDict

from cockpit.core.calls import Call

_TURNS_KEPT = 256
_NOBODY = "nobody"


class Owners:
    def __init__(self) -> None:
        self._owners: OrderedDict[int, str] = OrderedDict()

    def admits(self, call: Call) -> bool:
        side = "cloud" if call.origin == "cloud" else "device"
        owner = self._owners.setdefault(call.turn, side)
        if len(self._owners) > _TURNS_KEPT:
            self._owners.popitem(last=False)
        return owner == side

    def supersede(self, turn: int) -> None:
        self._owners[turn] = _NOBODY
