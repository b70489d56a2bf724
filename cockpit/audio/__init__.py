"""From the microphone to finished utterances, and from sounds to the loudspeaker."""

from cockpit.audio.device import Device, Leak
from cockpit.audio.events import (
    AudioEvent,
    AudioFailed,
    InputEnded,
    MicrophoneBack,
    MicrophoneLost,
    Paused,
    PlaybackEnded,
    PlaybackStarted,
    Speaking,
    SpeechStarted,
    Utterance,
    Woke,
)
from cockpit.audio.file_device import FileDevice
from cockpit.audio.front_end import FrontEnd
from cockpit.audio.listener import utterances_in
from cockpit.audio.portaudio import DeviceInfo, list_devices
from cockpit.audio.recording import read_recording
from cockpit.audio.sound_card import SoundCard, sound_card_problem
from cockpit.audio.tuning import Tuning

__all__ = [
    "AudioEvent",
    "AudioFailed",
    "Device",
    "DeviceInfo",
    "FileDevice",
    "FrontEnd",
    "InputEnded",
    "Leak",
    "MicrophoneBack",
    "MicrophoneLost",
    "Paused",
    "PlaybackEnded",
    "PlaybackStarted",
    "SoundCard",
    "Speaking",
    "SpeechStarted",
    "Tuning",
    "Utterance",
    "Woke",
    "list_devices",
    "read_recording",
    "sound_card_problem",
    "utterances_in",
]
