"""Hands a place to Android's maps app, on a development unit. No app tells what became of it."""

from urllib.parse import quote

from cockpit.core.adb import Adb
from cockpit.core.services import Report
from cockpit.services.remote import Arguments, Remote, text_of

_ACTIONS = ("androidx.car.app.action.NAVIGATE", "android.intent.action.VIEW")


class AndroidNavigation(Remote):
    name = "navigation"

    def __init__(self, adb: Adb) -> None:
        self._adb = adb
        super().__init__()

    def activity(self) -> Arguments:
        return {}

    async def poll(self) -> None:
        await self._adb.run()

    async def carry_out(self, command: str, arguments: Arguments) -> Report:
        place = text_of(arguments, "poi_name") or text_of(arguments, "poi_category")
        for action in _ACTIONS if command == "navigate_to" else ():
            if await self._adb.start_activity(action, "-d", f"geo:0,0?q={quote(place, safe='')}"):
                return Report(False, "handed_over", unsure=True)
        return Report(False, "unavailable")
