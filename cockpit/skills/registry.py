"""The skills. Where two would take the same words or intent, the earlier one does."""

from cockpit.skills.clock.skill import TimeAndDate
from cockpit.skills.controls.skill import Controls
from cockpit.skills.courtesy.skill import Courtesy
from cockpit.skills.emergency.skill import Emergency
from cockpit.skills.manual.skill import OwnersManual
from cockpit.skills.media.skill import Media
from cockpit.skills.memory.skill import Remembering
from cockpit.skills.navigation.skill import Navigating
from cockpit.skills.outside.skill import Outside
from cockpit.skills.phone.skill import Calling
from cockpit.skills.screen.skill import ScreenControl
from cockpit.skills.skill import Skill
from cockpit.skills.timers.skill import Deferring
from cockpit.skills.vision.skill import Vision

SKILLS: tuple[type[Skill], ...] = (
    Emergency,
    Vision,
    ScreenControl,
    OwnersManual,
    TimeAndDate,
    Courtesy,
    Deferring,
    Remembering,
    Calling,
    Media,
    Navigating,
    Outside,
    Controls,
)
