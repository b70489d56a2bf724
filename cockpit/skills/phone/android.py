"""Android's own calls, on a development unit. Its dump hides their numbers."""

import re

from cockpit.core.adb import Adb
from cockpit.core.services import NO_NUMBER, Report
from cockpit.services.remote import Arguments, Remote, text_of

_KEYS = {"answer": "KEYCODE_CALL", "reject": "KEYCODE_ENDCALL", "hang_up": "KEYCODE_ENDCALL"}
_RINGING, _OVER = {"RINGING", "SIMULATED_RINGING"}, {"DISCONNECTING", "DISCONNECTED", "ABORTED"}
_NOT_YET = {"NEW", "SELECT_PHONE_ACCOUNT", "CONNECTING"}


class AndroidPhone(Remote):
    name = "phone"

    def __init__(self, adb: Adb) -> None:
        self._adb, self._dialled = adb, ""
        self._calls: dict[str, str] = {}
        """The state of each, by its id."""
        super().__init__()

    @property
    def _states(self) -> set[str]:
        return set(self._calls.values())

    def activity(self) -> Arguments:
        return {"call": (self._dialled or NO_NUMBER) if self._states - _RINGING else ""}

    async def poll(self) -> None:
        # Further down, the dump also tells of past calls.
        listed = re.search(r"mCalls:\s*((?:\[Call id=.*\s*)*)", await self._adb.run(["dumpsys", "telecom"]))
        if listed is None:
            raise ConnectionError("Android has no telecom service")
        calls = re.findall(r"\[Call id=([^,]+), state=(\w+)", listed[1])
        self._calls = {call: state for call, state in calls if state not in _OVER}
        self._dialled *= bool(self._states)

    async def carry_out(self, command: str, arguments: Arguments) -> Report:
        if command.startswith("call_"):
            return await self._dial(text_of(arguments, "number"), command == "call_emergency_number")
        await self.poll()
        # With no call, these keys would open the call log, or switch the screen off.
        if not (self._states if command == "hang_up" else self._states & _RINGING):
            return Report(False, "no_call")
        await self._adb.run(["input", "keyevent", _KEYS[command]])
        if command == "hang_up":
            return Report(await self._shows(lambda: not self._states))
        rang_off = await self._shows(lambda: not self._states & _RINGING)
        return Report(rang_off and (command == "reject" or bool(self._states)))

    async def _dial(self, number: str, for_help: bool) -> Report:
        if not re.fullmatch(r"\+?\d+", number):
            return Report(False, "not_found")
        await self.poll()
        earlier = set(self._calls)

        def new() -> set[str]:
            return {state for call, state in self._calls.items() if call not in earlier}

        # A plain CALL only opens the dialler on an emergency number.
        action = "android.intent.action.CALL_EMERGENCY" if for_help else "android.intent.action.CALL"
        if not await self._adb.start_activity(action, "-d", f"tel:{number}"):
            return Report(False, "unavailable")
        placed = await self._shows(lambda: bool(new() - _RINGING - _NOT_YET))
        self._dialled = number if new() else self._dialled
        return Report(placed, unsure=not placed and bool(new()))
