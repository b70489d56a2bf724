"""Everything that the agent reads from files, checked once and never changed while it runs."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cockpit.agent.persona import load_persona
from cockpit.agent.replies import load_phrasebook, load_scenes
from cockpit.config import defaults
from cockpit.config.cameras import CameraSettings
from cockpit.config.settings import ManualPlace, Settings
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.signals import Profile
from cockpit.dialogue.cloud.agents import Persona
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.gate.policy import Policy
from cockpit.gate.proof import load_proven_policy
from cockpit.gate.tools import Tools
from cockpit.gate.vocabulary import Vocabulary, load_vocabulary
from cockpit.models import ModelStore
from cockpit.nlu import Nlu
from cockpit.nlu.distress.model import Distress
from cockpit.skills.controls.scenes import Scenes
from cockpit.skills.phone.vcard import read_contacts
from cockpit.skills.registry import SKILLS
from cockpit.skills.screen.guard import Guard
from cockpit.skills.screen.rules import load_guard


@dataclass(frozen=True)
class Rulebook:
    profile: Profile
    tools: Tools
    vocabulary: Vocabulary
    guardrails: Path
    policy: Policy
    nlu: Nlu
    books: Mapping[Language, Phrasebook]
    scenes: Scenes
    contacts: Mapping[str, str]
    persona: Persona
    share_location: bool
    manual: ManualPlace
    """For a simulated car."""
    guard: Guard
    cameras: CameraSettings


def load_rulebook(settings: Settings) -> Rulebook:
    vocabulary = load_vocabulary(settings)
    profile, tools = vocabulary.profile, vocabulary.tools
    guardrails = settings.guardrails or defaults.GUARDRAILS
    return Rulebook(
        profile,
        tools,
        vocabulary,
        guardrails,
        load_proven_policy(guardrails, vocabulary),
        Nlu(profile, SKILLS, settings.phrases, Distress(ModelStore(settings.models)), settings.name),
        {
            language: load_phrasebook(language, profile, settings.phrases, settings.name)
            for language in LANGUAGES
        },
        load_scenes(profile, tools, settings.phrases),
        read_contacts(settings.contacts) if settings.contacts else {},
        load_persona(settings.cloud.persona, tools, profile, settings.name),
        settings.cloud.share_location,
        settings.manual_place(or_indexed=False) or settings.reference_manual,
        load_guard(guardrails),
        settings.cameras,
    )
