"""Chinese characters to Kokoro's phonemes: IPA, with an arrow for the tone."""

import re
from functools import cache
from importlib.resources import files

import rjieba
from pypinyin import Style, lazy_pinyin
from pypinyin.contrib.tone_convert import to_finals, to_initials, to_tone3


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in pairs.split())


_INITIALS = _table("""
    b=p p=pʰ m=m f=f      d=t t=tʰ n=n l=l      g=k k=kʰ h=x
    j=ʨ q=ʨʰ x=ɕ          zh=ꭧ ch=ꭧʰ sh=ʂ r=ɻ   z=ʦ c=ʦʰ s=s
""")
# The star marks where the tone goes. v is ü.
_FINALS = _table("""
    a=a* o=wo* e=ɤ* er=ɚ* ai=ai* ei=ei* ao=au* ou=ou* an=a*n en=ə*n ang=a*ŋ eng=ə*ŋ ong=ʊ*ŋ
    i=i* ia=ja* ie=je* io=jɔ* iao=jau* iou=jou* ian=jɛ*n in=i*n iang=ja*ŋ ing=i*ŋ iong=jʊ*ŋ
    u=u* ua=wa* uo=wo* uai=wai* uei=wei* uan=wa*n uen=wə*n uang=wa*ŋ ueng=wə*ŋ
    v=y* ve=ɥe* van=ɥɛ*n vn=y*n
""")
_TONES = {"1": "→", "2": "↗", "3": "↓", "4": "↘", "5": ""}
_SIBILANTS = {"zh", "ch", "sh", "r", "z", "c", "s"}

# The dictionary prefers 调 diào (transfer), 长 zhǎng (grow) and 重 zhòng; a car means the others.
_CAR_READINGS = {
    "长": "chang2",
    "长按": "chang2 an4",
    "重试": "chong2 shi4",
    "重启": "chong2 qi3",
    "重拨": "chong2 bo1",
    "重播": "chong2 bo1",
    "重置": "chong2 zhi4",
    "只": "zhi3",
    "嗯": "en4",
}
_DIAO = re.compile("调[查用取度动头研换]|[强音语声曲单低色格情步]调")


def syllables(text: str) -> list[list[str]]:
    """Numbered pinyin, word by word."""
    return [_read(word) for word in rjieba.cut(text)]


def mandarin_phonemes(text: str) -> str:
    return " ".join("".join(map(_phonemes, word)) for word in syllables(text))


def _read(word: str) -> list[str]:
    if word in _CAR_READINGS:
        return _CAR_READINGS[word].split()
    reading = _by_phrases(word)
    if "调" in word and not _DIAO.search(word):
        return ["tiao2" if syllable == "diao4" else syllable for syllable in reading]
    return reading


@cache
def _phrases() -> bytes:
    """Searched as it is: pypinyin would load it into thirty times the memory."""
    return (files("pypinyin") / "phrases_dict.json").read_bytes()


def _by_phrases(word: str) -> list[str]:
    for end in range(len(word), 1, -1):
        if found := re.search(rb'"%b":([^:]*)' % re.escape(word[:end].encode()), _phrases()):
            usual = re.findall(r'\[\s*"([^"]+)"', found[1].decode())
            return [*(to_tone3(one, neutral_tone_with_five=True) for one in usual), *_by_phrases(word[end:])]
    first = lazy_pinyin(word[:1], Style.TONE3, errors="ignore", neutral_tone_with_five=True)
    return [*first, *_by_phrases(word[1:])] if word else []


def _phonemes(syllable: str) -> str:
    initial, final = to_initials(syllable), to_finals(syllable)
    if final == "i" and initial in _SIBILANTS:
        sound = "ɨ*"
    elif final == "o" and not initial:
        sound = "ɔ*"
    else:
        sound = _FINALS.get(final, "ə*n")
    return _INITIALS.get(initial, "") + sound.replace("*", _TONES.get(syllable[-1], ""))
