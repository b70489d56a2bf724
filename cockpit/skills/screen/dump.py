"""Reads the XML that uiautomator makes of an Android screen."""

import re
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree

from cockpit.config.text import read_text
from cockpit.core.errors import BadInput
from cockpit.skills.screen.model import Builder, Element, Rect, Role, Screen

_BOUNDS = re.compile(r"\[(-?\d{1,10}),(-?\d{1,10})\]\[(-?\d{1,10}),(-?\d{1,10})\]")
_FIELD = re.compile("EditText|AutoCompleteTextView|SearchAutoComplete")
_DIALOG = re.compile("dialog|pop_?up|modal", re.IGNORECASE)


def read_dump(path: Path) -> Screen:
    xml = read_text(path)
    try:
        return parse_dump(xml)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def parse_dump(xml: str) -> Screen:
    """Raises BadInput, whose message goes after the file's name."""
    # No dump has one, and its entities could unfold without end.
    if "<!DOCTYPE" in xml or "<!ENTITY" in xml:
        raise BadInput("has a DOCTYPE, so it is no uiautomator dump")
    try:
        # `uiautomator dump /dev/tty` adds a line of its own.
        root = ElementTree.fromstring(xml[: xml.rfind(">") + 1].lstrip())
    except ElementTree.ParseError as error:
        raise BadInput(f"is not valid XML: {error}") from None
    if root.tag not in ("hierarchy", "node"):
        raise BadInput(f"starts with <{root.tag[:40]}>, so it is no uiautomator dump")
    windows = list(root) if root.tag == "hierarchy" else [root]
    rects = [_bounds(node.attrib) for node in root.iter()]
    sized = [_bounds(window.attrib) for window in windows if _bounds(window.attrib).area] or rects
    builder = Builder(whole := Rect(0, 0, max(r.right for r in sized), max(r.bottom for r in sized)))
    waiting: list[tuple[ElementTree.Element, int | None]] = [(window, None) for window in reversed(windows)]
    while waiting:
        node, parent = waiting.pop()
        if node.get("visible-to-user") != "false":
            parent = builder.add(_element(node.attrib, parent, is_leaf=not len(node)))
        waiting += [(child, parent) for child in reversed(node)]
    return Screen(whole, tuple(builder.elements))


def role_of(kind: str, resource_id: str, is_leaf: bool) -> Role:
    """By an Android view's class."""
    if _FIELD.search(kind):
        return "field"
    if "VideoView" in kind or "PlayerView" in kind:
        return "video"
    if _DIALOG.search(f"{kind} {resource_id.rpartition('/')[2]}") and not is_leaf:
        return "dialog"
    return "opaque" if is_leaf and "WebView" in kind else "other"


def _bounds(attributes: Mapping[str, str]) -> Rect:
    found = _BOUNDS.fullmatch(attributes.get("bounds", "").replace(" ", ""))
    return Rect(*map(int, found.groups())) if found else Rect(0, 0, 0, 0)


def _element(attributes: Mapping[str, str], parent: int | None, is_leaf: bool) -> Element:
    def flag(name: str) -> bool:
        return attributes.get(name) == "true"

    resource_id = attributes.get("resource-id", "")
    return Element(
        parent,
        _bounds(attributes),
        app=attributes.get("package", ""),
        text=attributes.get("text", ""),
        description=attributes.get("content-desc") or attributes.get("hint", ""),
        resource_id=resource_id,
        role=role_of(attributes.get("class", ""), resource_id, is_leaf),
        clickable=flag("clickable"),
        scrollable=flag("scrollable"),
        password=flag("password"),
        enabled=attributes.get("enabled") != "false",
        focused=flag("focused"),
        checked=flag("checked") or flag("selected"),
    )
