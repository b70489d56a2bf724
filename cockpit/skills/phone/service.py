"""The car's own phone, by phone.proto."""

import grpc

from cockpit.core.services import NO_NUMBER, Report
from cockpit.services.contracts import phone_pb2 as proto
from cockpit.services.contracts.phone_pb2_grpc import PhoneStub
from cockpit.services.remote import PATIENCE_S, Arguments, Remote, spoken, text_of

_POLLS_BETWEEN_CONTACTS = 20
_MOST_CONTACTS = 2_000


class Phone(Remote):
    name, nothing_under_way = "phone", "no_call"

    def __init__(self, channel: grpc.aio.Channel) -> None:
        self._stub = PhoneStub(channel)
        self.line = ""
        """It outlives a lost link, which ends no call."""
        self._contacts: tuple[str, ...] = ()
        self._polls = 0
        super().__init__()

    def contacts(self) -> tuple[str, ...]:
        return self._contacts

    def activity(self) -> Arguments:
        return {"call": self.line}

    async def poll(self) -> None:
        self.line = _call_on(await self._stub.GetLine(proto.LineRequest()))
        self._polls += 1
        if self._polls % _POLLS_BETWEEN_CONTACTS == 1:
            listed = await self._stub.ListContacts(proto.LineRequest())
            self._contacts = tuple(map(spoken, listed.names[:_MOST_CONTACTS]))

    async def carry_out(self, command: str, arguments: Arguments) -> Report:
        calls = {"answer": self._stub.Answer, "reject": self._stub.Reject, "hang_up": self._stub.HangUp}
        if command in calls:
            line = await calls[command](proto.LineRequest(), timeout=PATIENCE_S)
        elif command.startswith("call_"):
            field = "number" if text_of(arguments, "number") else "contact"
            request = proto.DialRequest(
                emergency=command == "call_emergency_number", **{field: text_of(arguments, field)}
            )
            earlier = self.line
            self.line = _call_on(await self._stub.Dial(request, timeout=PATIENCE_S))
            # A line that is as it was may only be the call that was already on it.
            unchanged = bool(earlier) and self.line == earlier != text_of(arguments, field)
            return Report(bool(self.line) and not unchanged, unsure=unchanged)
        else:
            return Report(False, "unavailable")
        self.line, rings = _call_on(line), bool(line.ringing) or line.is_ringing
        return Report({"reject": not rings, "hang_up": not self.line, "answer": bool(self.line)}[command])


def _call_on(line: proto.Line) -> str:
    return spoken(line.call) or NO_NUMBER * (line.in_call or bool(line.call))
