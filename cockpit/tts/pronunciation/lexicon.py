"""English words to ARPAbet: from CMUdict, or by rule for a word that it lacks."""

import re
import unicodedata
from pathlib import Path

WORD = r"[A-Za-zÀ-ÖØ-öø-ɏ]+(?:'[A-Za-z]+)*"

# Longest spelling first. zh, x and q follow pinyin, since most unknown words here are Chinese names.
_SPELLINGS = {
    spelling: sounds.split("+")
    for spelling, sounds in (
        pair.split("=")
        for pair in """
            tion=SH+AH0+N iang=Y+AA+NG uang=W+AA+NG igh=AY ang=AA+NG eng=AH+NG ong=AO+NG iao=Y+AW
            ian=Y+EH+N uan=W+AA+N tch=CH ch=CH sh=SH zh=JH th=TH ph=F wh=W ck=K ng=NG qu=K+W
            qi=CH+IY ce=S+EH ci=S+IH ai=AY ay=EY ao=AW au=AO ea=IY ee=IY ei=EY ey=IY oa=OW oo=UW
            ou=OW ow=OW oi=OY oy=OY ua=W+AA ui=W+EY uo=W+AO er=ER ir=ER ur=ER
            a=AA e=EH i=IY o=OW u=UW y=IY b=B c=K d=D f=F g=G h=HH j=JH k=K l=L m=M n=N p=P q=K
            r=R s=S t=T v=V w=W x=K+S z=Z
        """.split()  # noqa: SIM905
    )
}
_SPELLING = re.compile("|".join(_SPELLINGS))
_INITIALISMS = {"AC", "AM", "PM", "ABS", "ACC", "ESP", "ID", "US", "AI", "EV", "LA"}
_SHORTEST_PART = 3


class Lexicon:
    def __init__(self, dictionary: Path | None) -> None:
        # Searched as it is: as a dict, it would take six times the memory.
        self._entries = b"\n" + dictionary.read_bytes() if dictionary else b""

    def pronounce(self, word: str) -> list[str]:
        """Phones such as `HH AH0 L OW1`, where a vowel's digit is its stress."""
        word = unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode()
        lower = word.lower()
        if word in _INITIALISMS:
            return self._spell(lower)
        if known := self._look_up(lower):
            return known
        if (word.isupper() and len(word) <= 5) or not re.search("[aeiouy]", lower):
            return self._spell(lower)
        if lower.endswith("'s"):
            return [*self.pronounce(word[:-2]), "Z"]
        return self._compound(lower) or _guess(lower)

    def _look_up(self, word: str) -> list[str]:
        found = re.search(rb"\n%b ([^#\n]*)" % re.escape(word.encode()), self._entries)
        return found[1].decode().split() if found else []

    def _spell(self, word: str) -> list[str]:
        # The dictionary keeps "a." for the letter, and "a" for the article.
        return [phone for letter in word for phone in self._look_up(f"{letter}.") or _guess(letter)]

    def _compound(self, word: str) -> list[str]:
        for cut in range(len(word) - _SHORTEST_PART, 1, -1):
            head, tail = self._look_up(word[:cut]), self._look_up(word[cut:])
            if head and tail and (cut >= _SHORTEST_PART or word[:cut] in ("un", "re", "de")):
                return head + tail
        return []


def _guess(word: str) -> list[str]:
    word = re.sub(r"([^aeiou])\1", r"\1", re.sub("^x", "sh", word))
    phones = [phone for spelling in _SPELLING.findall(word) for phone in _SPELLINGS[spelling]]
    if re.match("y[aeiou]", word):
        phones[0] = "Y"
    vowels = [index for index, phone in enumerate(phones) if phone[0] in "AEIOU" and phone[-1] != "0"]
    for index in vowels:
        phones[index] += "1" if index == vowels[0] else "2"
    return phones
