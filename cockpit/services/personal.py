"""Puts a driver's own places and contacts in front of the services.

Addresses and numbers are filled in here, after the gate, so they stay out of calls and the journal.
"""

from collections.abc import Callable, Mapping

from cockpit.core.intents import MemoryKind
from cockpit.core.services import Report, Service
from cockpit.services.names import same_name, saved_place

Lookup = Callable[[MemoryKind], Mapping[str, str]]


class PersonalNavigation:
    def __init__(self, navigation: Service, known: Lookup) -> None:
        self._navigation = navigation
        self._known = known

    def perform(
        self, command: str, arguments: Mapping[str, object], reported: Callable[[Report], None]
    ) -> None:
        place = saved_place(str(arguments.get("poi_name", "")))
        if place and (address := self._known("place").get(place)):
            arguments = {**arguments, "poi_name": address}
        self._navigation.perform(command, arguments, reported)


class PersonalPhone:
    def __init__(self, phone: Service, known: Lookup, known_in_need: Callable[[], Mapping[str, str]]) -> None:
        self._phone = phone
        self._known = known
        self._known_in_need = known_in_need

    def perform(
        self, command: str, arguments: Mapping[str, object], reported: Callable[[Report], None]
    ) -> None:
        if command in ("call_contact", "call_emergency_contact"):
            name = str(arguments.get("contact", "")) if command == "call_contact" else "emergency"
            contacts = self._known("contact") if command == "call_contact" else self._known_in_need()
            # A number that came with the call is dropped: it would be dialled with no read-back.
            arguments = {"contact": name, **self._number_of(name, contacts)}
        self._phone.perform(command, arguments, reported)

    @staticmethod
    def _number_of(name: str, contacts: Mapping[str, str]) -> dict[str, str]:
        for _ in range(2):
            found = next((value for known, value in contacts.items() if same_name(known, name)), "")
            if not found or found.lstrip("+").isdecimal():
                return {"number": found} if found else {"contact": name}
            # The emergency contact may be given as another contact's name.
            name = found
        return {"contact": name}
