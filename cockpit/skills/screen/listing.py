"""A screen as the model is shown it."""

from cockpit.skills.screen.model import Element, Screen

_LISTED = 120
_LONGEST_LINE = 80
_WIDGETS, _SUMMARY = 20, 300


def context_of(screen: Screen) -> dict[str, object]:
    """Short, as it goes with every turn."""
    ids = dict.fromkeys(
        e.resource_id.rpartition("/")[2][:40] for e in screen.elements if e.resource_id and e.clickable
    )
    summary = " | ".join(element.label for element in screen.labelled if element.role != "field")
    return {
        "current_app_package": _app(screen),
        "visible_widgets": list(ids)[:_WIDGETS],
        "ocr_summary": summary[:_SUMMARY],
    }


def numbered(screen: Screen) -> dict[str, object]:
    shown = [e for e in screen.elements if e.names or e.role == "field" or (e.clickable and e.resource_id)]
    return {"app": _app(screen), "elements": {str(e.number): _line(e) for e in shown[:_LISTED]}}


def _app(screen: Screen) -> str:
    """An address's query may hold a key."""
    return screen.app.partition("?")[0].partition("#")[0][:120]


def _line(element: Element) -> str:
    kind = "field" if element.role == "field" else "button" if element.clickable else ""
    state = [kind, "on" * element.checked, "disabled" * (not element.enabled)]
    marks = ", ".join(filter(None, state))
    name = " / ".join(element.names) or "#" + element.resource_id.rpartition("/")[2]
    return name[:_LONGEST_LINE] + f" ({marks})" * bool(marks)
