"""Joins Chromium's accessibility tree, which has the names, to its layout, which has the places."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cockpit.skills.screen.model import Builder, Element, Rect, Role, Screen

STYLES = ["overflow-x", "overflow-y"]
_ROLES: Mapping[str, Role] = {
    **dict.fromkeys(("textbox", "searchbox", "spinbutton"), "field"),
    **dict.fromkeys(("dialog", "alertdialog"), "dialog"),
    **dict.fromkeys(("Canvas", "Iframe", "IframePresentational", "EmbeddedObject", "PluginObject"), "opaque"),
    "Video": "video",
}
_CLICKABLE = ("button", "link", "checkbox", "radio", "switch", "tab", "menuitem", "option", "combobox")


@dataclass(frozen=True)
class _Placed:
    bounds: Rect
    attributes: Mapping[str, str]
    clickable: bool
    scrollable: bool


def web_screen(nodes: Sequence[Any], snapshot: Any, metrics: Any) -> tuple[Screen, list[int]]:
    """With the DOM node of each element."""
    view = metrics["cssLayoutViewport"]
    whole = Rect(0, 0, view["clientWidth"], view["clientHeight"])
    scale = view["clientWidth"] / max(1, metrics["layoutViewport"]["clientWidth"])
    document, strings = snapshot["documents"][0], snapshot["strings"]
    placed, url = _layout(document, strings, scale), strings[document["documentURL"]]
    by_id, builder, dom_nodes = {node["nodeId"]: node for node in nodes}, Builder(whole), [0]
    root = builder.add(
        Element(None, whole, url, scrollable=metrics["cssContentSize"]["height"] > whole.bottom + 1)
    )
    waiting = [(child, root) for child in reversed(nodes[0].get("childIds", []))]
    while waiting:
        node_id, parent = waiting.pop()
        node = by_id.get(node_id, {})
        role, place = node.get("role", {}).get("value"), placed.get(node.get("backendDOMNodeId"))
        if place and role != "InlineTextBox" and not (node["ignored"] and not node.get("childIds")):
            parent = builder.add(_element(node, place, parent, url))
            dom_nodes += [node["backendDOMNodeId"]] * (len(builder.elements) - len(dom_nodes))
        # A field's own text is in its value.
        waiting += [
            (child, parent) for child in reversed(node.get("childIds", [])) if _ROLES.get(role) != "field"
        ]
    return Screen(whole, tuple(builder.elements), nodes[0].get("name", {}).get("value", "")), dom_nodes


def _element(node: Any, place: _Placed, parent: int | None, url: str) -> Element:
    role, name = node.get("role", {}).get("value", ""), node.get("name", {})
    states = {state["name"]: state["value"].get("value") for state in node.get("properties", [])}
    source: Any = next((source for source in name.get("sources", []) if "value" in source), {})
    is_text, attributes = role == "StaticText", place.attributes
    password = attributes.get("type", "").lower() == "password"
    kind: Role = "field" if states.get("editable") and not is_text else _ROLES.get(role, "other")
    own_name = "" if source.get("type") == "contents" and node.get("childIds") else name.get("value", "")
    # The browser is told what a field is for, even where the driver isn't.
    purpose = (
        attributes.get("autocomplete", "") if attributes.get("autocomplete") not in ("on", "off") else ""
    )
    return Element(
        parent,
        place.bounds,
        url,
        text=name.get("value", "")
        if is_text
        else str(node.get("value", {}).get("value", "")) * (not password),
        description="" if is_text else own_name or attributes.get("placeholder", ""),
        resource_id=" ".join(filter(None, [attributes.get("id"), purpose * (kind == "field")])),
        role=kind,
        clickable=not node["ignored"] and (place.clickable or role in _CLICKABLE or kind == "field"),
        scrollable=place.scrollable,
        password=password,
        enabled=not states.get("disabled"),
        focused=bool(states.get("focused")),
        checked=any(states.get(state) in (True, "true") for state in ("checked", "selected", "pressed")),
    )


def _layout(document: Any, strings: Sequence[str], scale: float) -> dict[int, _Placed]:
    nodes, layout = document["nodes"], document["layout"]
    clickable, placed = set(nodes.get("isClickable", {}).get("index", [])), dict[int, _Placed]()
    for index, (x, y, width, height), styles in zip(
        layout["nodeIndex"], layout["bounds"], layout["styles"], strict=True
    ):
        x, y = x - document.get("scrollOffsetX", 0), y - document.get("scrollOffsetY", 0)
        words = [strings[word] if word >= 0 else "" for word in nodes["attributes"][index]]
        overflows = nodes["nodeType"][index] == 1 and any(strings[s] in ("auto", "scroll") for s in styles)
        bounds = Rect(*(round(edge * scale) for edge in (x, y, x + width, y + height)))
        place = _Placed(
            bounds, dict(zip(words[::2], words[1::2], strict=True)), index in clickable, overflows
        )
        placed.setdefault(nodes["backendNodeId"][index], place)
    return placed
