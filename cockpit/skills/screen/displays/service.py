"""A screen that the car maker's own service reads and touches, by screen.proto."""

import grpc

from cockpit.config.connections import Endpoint
from cockpit.core.errors import BadInput
from cockpit.services.contracts import screen_pb2 as proto
from cockpit.services.contracts.screen_pb2_grpc import ScreenStub
from cockpit.skills.screen.displays.display import Key, Point, ScreenLost, ScreenMoved
from cockpit.skills.screen.dump import role_of
from cockpit.skills.screen.model import Builder, Element, Rect, Screen

_PATIENCE_S = 3


class ServiceDisplay:
    def __init__(self, endpoint: Endpoint) -> None:
        self._address = endpoint.address
        self._channel = endpoint.channel()
        self._stub = ScreenStub(self._channel)

    def look(self) -> Screen:
        try:
            return _screen(self._stub.Look(proto.LookRequest(), timeout=_PATIENCE_S))
        except grpc.RpcError as error:
            raise ScreenLost(f"The screen service at {self._address}: {error.code().name}") from None
        except BadInput as error:
            raise ScreenLost(f"The screen service at {self._address}: its tree {error}") from None

    def picture(self) -> bytes | None:
        try:
            return self._stub.Capture(proto.CaptureRequest(), timeout=_PATIENCE_S).image
        except grpc.RpcError:
            return None

    def tap(self, seen: Screen, point: Point, element: Element | None) -> None:
        self._act(proto.Action(revision=seen.revision, tap=_point(point)))

    def swipe(self, seen: Screen, start: Point, end: Point) -> None:
        self._act(
            proto.Action(revision=seen.revision, swipe=proto.Swipe(start=_point(start), end=_point(end)))
        )

    def write(self, seen: Screen, text: str) -> None:
        self._act(proto.Action(revision=seen.revision, text=text))

    def press(self, seen: Screen, key: Key) -> None:
        self._act(
            proto.Action(revision=seen.revision, key=proto.KEY_BACK if key == "back" else proto.KEY_HOME)
        )

    def close(self) -> None:
        self._channel.close()

    def _act(self, action: proto.Action) -> None:
        try:
            self._stub.Act(action, timeout=_PATIENCE_S)
        except grpc.RpcError as error:
            if error.code() == grpc.StatusCode.FAILED_PRECONDITION:
                raise ScreenMoved from None
            raise ScreenLost(f"The screen service at {self._address}: {error.code().name}") from None


def _point(point: Point) -> proto.Point:
    return proto.Point(x=point[0], y=point[1])


def _screen(tree: proto.Tree) -> Screen:
    children: dict[int | None, list[int]] = {}
    for place, node in enumerate(tree.nodes):
        if node.HasField("parent") and node.parent >= place:
            raise BadInput(f"has node {place} before its parent")
        children.setdefault(node.parent if node.HasField("parent") else None, []).append(place)
    builder = Builder(whole := Rect(0, 0, tree.width, tree.height))
    waiting: list[tuple[int, int | None]] = [(place, None) for place in reversed(children.get(None, []))]
    while waiting:
        place, parent = waiting.pop()
        node = tree.nodes[place]
        role = "field" if node.editable else role_of(node.class_name, node.resource_id, place not in children)
        names = (node.package, node.text, node.description, node.resource_id, role)
        states = (
            node.clickable,
            node.scrollable,
            node.password,
            not node.disabled,
            node.focused,
            node.checked,
        )
        parent = builder.add(
            Element(parent, Rect(node.left, node.top, node.right, node.bottom), *names, *states)
        )
        waiting += [(child, parent) for child in reversed(children.get(place, []))]
    return Screen(whole, tuple(builder.elements), touches=tree.touches, revision=tree.revision)
