"""The car's own navigation, by navigation.proto."""

import grpc

from cockpit.core.names import saved_place
from cockpit.core.services import Report
from cockpit.services.contracts import navigation_pb2 as proto
from cockpit.services.contracts.navigation_pb2_grpc import NavigationStub
from cockpit.services.remote import PATIENCE_S, Arguments, Remote, spoken, text_of

_MOST_CHOICES = 5


class Navigation(Remote):
    name, nothing_under_way = "navigation", "no_route"

    def __init__(self, channel: grpc.aio.Channel) -> None:
        self._stub = NavigationStub(channel)
        self.destination = ""
        super().__init__()

    def activity(self) -> Arguments:
        return {"destination": self.destination}

    async def poll(self) -> None:
        self.destination = spoken((await self._stub.GetRoute(proto.RouteRequest())).destination)

    async def carry_out(self, command: str, arguments: Arguments) -> Report:
        if command in ("navigate_to", "add_waypoint"):
            return await self._go(text_of(arguments, "poi_name"), text_of(arguments, "poi_category"), command)
        if command.startswith(("avoid_", "allow_")):
            wish, roads = command.split("_")
            request = proto.AvoidRequest(roads=roads, avoid=wish == "avoid")
            route = await self._stub.SetAvoiding(request, timeout=PATIENCE_S)
            return Report((roads in route.avoiding) == request.avoid)
        stub = self._stub
        calls = dict.fromkeys(("traffic", "arrival_time", "distance", "next_turn"), stub.GetRoute)
        calls |= {"cancel_nav": stub.Cancel, "overview": stub.ShowOverview, "another_route": stub.Reroute}
        if command == "remove_waypoint":
            return await self._remove_stop()
        if command not in calls:
            return Report(False, "unavailable")
        route = await calls[command](proto.RouteRequest(), timeout=PATIENCE_S)
        self.destination = spoken(route.destination)
        if command == "cancel_nav":
            return Report(not route.destination)
        if not route.destination:
            return Report(False, "no_route")
        details = {"place": self.destination, "minutes": str(route.minutes), "traffic": spoken(route.traffic)}
        if command == "next_turn" and (turn := route.next_turn).manoeuvre:
            details |= {
                "manoeuvre": spoken(turn.manoeuvre),
                "metres": str(turn.metres),
                "road": spoken(turn.road),
            }
        elif command == "distance" and route.HasField("metres"):
            details["metres"] = str(route.metres)
        elif command in ("next_turn", "distance"):
            return Report(False, "not_told")
        return Report(True, details=details)

    async def _remove_stop(self) -> Report:
        before = await self._stub.GetRoute(proto.RouteRequest(), timeout=PATIENCE_S)
        if not before.stops:
            return Report(False, "no_stop")
        after = await self._stub.RemoveLastStop(proto.RouteRequest(), timeout=PATIENCE_S)
        return Report(len(after.stops) < len(before.stops), details={"place": spoken(before.stops[-1])})

    async def _go(self, name: str, category: str, command: str) -> Report:
        saved, as_stop = saved_place(name), command == "add_waypoint"
        place = {"saved": saved} if saved else {"name": name} if name else {"category": category}
        route = await self._stub.Go(proto.GoRequest(as_stop=as_stop, **place), timeout=PATIENCE_S)
        self.destination = spoken(route.destination)
        if route.choices:
            return Report(False, "choose", choices=tuple(map(spoken, route.choices[:_MOST_CHOICES])))
        found = next(reversed(route.stops), "") if as_stop else route.destination
        return (
            Report(True, details={"place": spoken(found), "saved": saved or ""}) if found else Report(False)
        )
