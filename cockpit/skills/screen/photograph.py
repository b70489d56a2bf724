"""A picture of the screen that is fit to leave the car, or none."""

import base64
import io
import re
from collections.abc import Callable

from cockpit.skills.screen.displays.display import Display
from cockpit.skills.screen.guard import Guard
from cockpit.skills.screen.model import Screen

_LONGEST_SIDE = 1024
_CAMERA_APP = re.compile(
    r"camera|dashcam|dvr|\b[do]ms\b|gallery|meeting|摄像|相机|相册|记录仪|监控|会议", re.IGNORECASE
)


def photograph(look: Callable[[], Screen], display: Display, guard: Guard) -> str | None:
    """A JPEG in base64. It looks before and after, so that a screen which has just come up is caught."""
    from PIL import Image

    before = look()
    picture = display.picture() if _may_leave(before, guard) else None
    if picture is None or not _may_leave(after := look(), guard) or after.looks != before.looks:
        return None
    with Image.open(io.BytesIO(picture)) as image, io.BytesIO() as jpeg:
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        image.convert("RGB").save(jpeg, "JPEG", quality=75)
        return base64.b64encode(jpeg.getvalue()).decode()


def _may_leave(screen: Screen, guard: Guard) -> bool:
    """A video or a canvas could be showing a camera of the cabin."""
    unseen = screen.read_by_ocr or any(element.role in ("video", "opaque") for element in screen.elements)
    private = guard.on_screen(screen, only_leaves=False) is not None
    return not (unseen or private or _CAMERA_APP.search(f"{screen.app} {screen.title}"))
