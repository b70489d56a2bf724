"""ARPAbet to the IPA dialect of each voice."""

import re

from cockpit.tts.pronunciation.lexicon import WORD, Lexicon


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in pairs.split())


_SHARED = _table("""
    B=b D=d DH=ð F=f G=ɡ HH=h K=k L=l M=m N=n NG=ŋ P=p R=ɹ S=s SH=ʃ T=t TH=θ V=v W=w Y=j Z=z ZH=ʒ
    AH=ʌ AH0=ə EH=ɛ IH=ɪ UH=ʊ
""")
# Kokoro has one symbol for each diphthong and affricate.
_KOKORO = _SHARED | _table("CH=ʧ JH=ʤ AA=ɑ AE=æ AO=ɔ AW=W AY=I ER=ɜɹ ER0=əɹ EY=A IY=i OW=O OY=Y UW=u")
# The Piper voice is American, but was trained on espeak's British transcriptions.
_PIPER = _SHARED | _table("""
    CH=tʃ JH=dʒ AA=ɒ AE=a AO=ɔː AW=aʊ AY=aɪ ER=ɜːɹ ER0=əɹ EY=eɪ IY=iː IY0=i OW=əʊ OY=ɔɪ UW=uː
""")
_VOWEL = "[ˈˌaeiuɑɒɔəɛɜɪʊʌ]"
_TO_BRITISH = (
    ("ɒɹ", "ɑːɹ"),  # car
    ("ɔː(?=[fθŋɡ]|st)", "ɒ"),  # off
    (f"(?<![aeɔ])(?:ɪ|iː)ɹ(?!{_VOWEL})", "iə"),  # here
    (f"ɛɹ(?!{_VOWEL})", "eə"),  # air
    (f"ɹ(?!{_VOWEL})", ""),  # door
)

_STRESS = {"1": "ˈ", "2": "ˌ"}
# The dictionary stresses every word as if it stood alone.
_UNSTRESSED = {
    *("a", "an", "the", "to", "of", "for", "at", "in", "and", "or", "as", "by", "from", "with"),
    *("i", "you", "your", "it", "it's", "its", "is", "are", "was", "be", "has", "have", "can", "will"),
}


def kokoro_phonemes(word: str, lexicon: Lexicon) -> str:
    return _transcribe(word, lexicon, _KOKORO)


def piper_phonemes(text: str, lexicon: Lexicon) -> str:
    def british(match: re.Match[str]) -> str:
        phonemes = _transcribe(match[1], lexicon, _PIPER) if match[1] else " "
        for pattern, replacement in _TO_BRITISH:
            phonemes = re.sub(pattern, replacement, phonemes)
        return phonemes

    phonemes = re.sub(rf"({WORD})|[^,.?!;: ]", british, text)
    return re.sub(f"(?<![^ ])ðə(?= {_VOWEL})", "ðɪ", phonemes)


def _transcribe(word: str, lexicon: Lexicon, alphabet: dict[str, str]) -> str:
    stress = {} if word.lower() in _UNSTRESSED else _STRESS
    return "".join(
        stress.get(phone[-1], "") + (alphabet.get(phone) or alphabet[phone.rstrip("012")])
        for phone in lexicon.pronounce(word)
    )
