"""Android's foremost media session, on a development unit."""

import re

from cockpit.core.adb import Adb
from cockpit.core.services import Report
from cockpit.services.remote import Arguments, Remote, spoken, text_of

_KEYS = {"pause": "pause", "resume": "play", "play_music": "play", "next": "next", "previous": "previous"}
_PLAYING = ("3", "PLAYING(3)")
_SEARCH = "android.media.action.MEDIA_PLAY_FROM_SEARCH"


class AndroidMedia(Remote):
    name = "media"

    def __init__(self, adb: Adb) -> None:
        self._adb, self._playing, self._title = adb, False, ""
        super().__init__()

    def activity(self) -> Arguments:
        return {"playing": self._playing, "title": self._title}

    async def poll(self) -> None:
        stack = (await self._adb.run(["dumpsys", "media_session"])).partition("Sessions Stack")[2]
        sessions = re.findall(
            r"PlaybackState \{state=([^,]+),(?:.*\n(?!.*ownerPid))*?.*metadata: (.*)", stack
        )
        state, about = next((one for one in sessions if one[0] in _PLAYING), next(iter(sessions), ("", "")))
        # The description is the title, the subtitle and a third line, with commas between.
        title = about.partition("description=")[2].rsplit(", ", 2)[0]
        self._playing, self._title = state in _PLAYING, "" if title == "null" else spoken(title)

    async def carry_out(self, command: str, arguments: Arguments) -> Report:
        await self.poll()
        keyword, before = text_of(arguments, "keyword"), (self._playing, self._title)
        if command == "now_playing":
            return Report(self._playing, "" if self._playing else "nothing_playing", {"title": self._title})
        if command == "play_music" and keyword:
            if not await self._adb.start_activity(_SEARCH, "--es", "query", keyword):
                return Report(False, "unavailable")
        elif command in _KEYS:
            await self._adb.run(["cmd", "media_session", "dispatch", _KEYS[command]])
        else:
            return Report(False, "unavailable")

        def is_done() -> bool:
            if keyword or command in ("next", "previous"):
                return self._title != before[1] and (self._playing or not keyword)
            return self._playing == (command != "pause")

        done = await self._shows(is_done)
        # An app may take longer to find something than a driver would wait.
        return Report(done, details={"title": self._title} if done else {}, unsure=bool(keyword) and not done)
