"""Turns a line such as `Title ; <field> ; [button]` into a uiautomator dump."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import quoteattr

from cockpit.skills.screen.dump import parse_dump
from cockpit.skills.screen.model import Screen

_WIDTH, _HEIGHT, _LINE = 1080, 2400, 150
_VIEW = re.compile(r"(?P<open>[\[<{]?)(?P<secret>\*?)(?P<text>.*?)[\]>}]?(?:#(?P<id>\w+))?")


def sketch(package: str, views: str) -> Screen:
    def node(box: tuple[int, int, int, int], inner: str = "", **attributes: str) -> str:
        attributes |= {"package": package, "bounds": "[{},{}][{},{}]".format(*box)}
        listed = " ".join(
            f"{name.rstrip('_').replace('_', '-')}={quoteattr(v)}" for name, v in attributes.items()
        )
        return f"<node {listed}>{inner}</node>"

    nodes = []
    for number, line in enumerate(map(str.strip, views.split(" ; "))):
        top, view = 100 + number * _LINE, _VIEW.fullmatch(line)
        assert view is not None
        box, own = (
            (40, top, _WIDTH - 40, top + 110),
            {"resource_id": f"{package}:id/{view['id']}" * bool(view["id"])},
        )
        if line == "PAD":
            keys = ((360 * (key % 3), 1500 + 200 * (key // 3), str(key)) for key in range(10))
            nodes += [node((x, y, x + 350, y + 190), text=key, clickable="true") for x, y, key in keys]
        elif view["open"] == "<":
            secret = str(bool(view["secret"])).lower()
            nodes.append(
                node(
                    box,
                    class_="android.widget.EditText",
                    hint=view["text"],
                    password=secret,
                    clickable="true",
                    **own,
                )
            )
        elif view["open"] == "{":
            parts = enumerate(view["text"].split("|"))
            inner = "".join(
                node((60 + 240 * n, top, 290 + 240 * n, top + 110), text=text) for n, text in parts
            )
            nodes.append(node(box, inner, clickable="true"))
        else:
            nodes.append(node(box, text=view["text"], clickable=str(view["open"] == "[").lower(), **own))
    return parse_dump(f"<hierarchy>{node((0, 0, _WIDTH, _HEIGHT), ''.join(nodes))}</hierarchy>")


def sensitive_screens() -> Iterator[tuple[str, Screen]]:
    for line in Path(__file__).with_name("sensitive.txt").read_text().splitlines():
        if not line.startswith("#"):
            kind, package, views = line.split(" | ")
            yield kind, sketch(package, views)
