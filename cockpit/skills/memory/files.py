"""The files that may hold something of any driver's, and so go whole when one of them erases."""

from cockpit.config.settings import Settings, voice_cache_folder
from cockpit.core.errors import CockpitError
from cockpit.tts.cache import PhraseCache


def erase_files(settings: Settings) -> None:
    try:
        for file in (*settings.state_folder.glob("*.sqlite.damaged-*"), settings.playlist_file):
            file.unlink(missing_ok=True)
        PhraseCache(voice_cache_folder()).clear()
    except OSError as error:
        raise CockpitError(f"{error.filename}: cannot be erased: {error.strerror}") from None
