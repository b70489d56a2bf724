"""One language's phrases, read from their files and made ready for matching."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from cockpit.config.document import Document, did_you_mean
from cockpit.config.parsing import Place
from cockpit.core.errors import BadInput
from cockpit.core.language import LANGUAGES, Language
from cockpit.nlu.forms import Control, PhraseFile, Sentence, Talk
from cockpit.nlu.named_intents import NamedIntents
from cockpit.nlu.notation import Choice, expand, parse
from cockpit.nlu.tags import Tag, parse_tags
from cockpit.nlu.templates import Templates
from cockpit.nlu.text import Alphabet

SHIPPED = Path(__file__).parent / "phrases"

_File = tuple[Document, PhraseFile]


class Grammar:
    def __init__(self, language: Language, skills: Sequence[Path], extra: Path | None, wheel: str) -> None:
        if extra is not None:
            _check_layout(extra)
        self.language = language
        self.alphabet = Alphabet()
        self.controls: dict[str, Control] = {}
        self.tools: dict[str, dict[str, str]] = {}
        self.words: dict[str, tuple[Tag, ...]] = {}
        self.whole: dict[str, str] = {}
        self.names: dict[str, dict[str, str]] = {}
        self.sounds: list[str] = []
        self.misheard: dict[str, str] = {}
        self.hints: list[str] = []
        self.examples: list[tuple[Document, str, list[str]]] = []
        """An integrator's plain requests, each with other ways of asking for the same."""
        self.emergency: dict[str, Choice] = {}
        self.templates = Templates()
        self.requests: list[Choice] = []
        """The phrases of the sentences and intents that ask for something."""
        self._talk: dict[Talk, Templates] = {}
        self._lists: dict[str, Choice] = {}
        self.intents = NamedIntents(self.alphabet, self._lists, self.names)
        of_skills = [path for folder in skills if (path := folder / "phrases" / f"{language}.yaml").exists()]
        ours = [
            _read(path) for path in (SHIPPED / "controls.yaml", *_files_in(SHIPPED / language), *of_skills)
        ]
        ours += [_read(SHIPPED / "right_hand" / f"{language}.yaml")] if wheel == "right" else []
        theirs = [_read(path) for path in _files_in(extra / language)] if extra else []
        # An integrator's word replaces ours, and their sentences and hints come first.
        self._each([*ours, *theirs], self._add_definitions, self._check_controls, self._add_words)
        self._each([*theirs, *ours], self._add_sentences)
        for templates in (self.templates, *self._talk.values()):
            templates.compile(self.alphabet, self.names)
        self.prefixes = {word[:length] for word in self.words for length in range(1, len(word) + 1)}

    def name_of(self, kind: str, units: Sequence[str]) -> str | None:
        """What a slot's words stand for: `source` and 蓝牙 give `bluetooth`."""
        return self.names.get(kind, {}).get(self.alphabet.spell(units))

    def is_device(self, word: str) -> bool:
        return any(kind == "device" for kind, _ in self.words.get(self.alphabet.spell([word]), ()))

    def names_among(self, kind: str, units: Sequence[str]) -> list[str]:
        """The same for names anywhere in the words, in the order spoken."""
        spelling = self.alphabet.spell(units)
        found = ((spelling.find(way), name) for way, name in self.names.get(kind, {}).items())
        return [name for place, name in sorted(found) if place >= 0]

    def is_talk(self, kind: Talk, units: Sequence[str]) -> bool:
        return self.talk_slots(kind, units) is not None

    def talk_slots(self, kind: Talk, units: Sequence[str]) -> dict[str, tuple[int, int]] | None:
        match = kind in self._talk and self._talk[kind].match(self.alphabet.spell(units), 0, len(units))
        return match.slots if match else None

    @staticmethod
    def _each(files: list[_File], *steps: Callable[[Document, PhraseFile], None]) -> None:
        for step in steps:
            for document, file in files:
                step(document, file)

    def _add_definitions(self, document: Document, file: PhraseFile) -> None:
        self.controls |= file.controls
        self.tools |= file.tools
        for name, phrases in file.lists.items():
            with _blamed(document, "lists", name):
                known = self._lists.get(name, Choice(()))
                self._lists[name] = Choice(known.options + self._parse("|".join(phrases)).options)

    def _check_controls(self, document: Document, file: PhraseFile) -> None:
        for name, control in file.controls.items():
            for other in (
                *control.parts,
                *control.parts.values(),
                *control.instead.values(),
                *control.members,
                *control.follows.values(),
                *filter(None, [control.needs]),
            ):
                if other not in self.controls:
                    cause = f"there is no control {other[:40]!r}{did_you_mean(other, self.controls)}"
                    raise document.error(("controls", name), cause)

    def _add_words(self, document: Document, file: PhraseFile) -> None:
        for key, phrases in file.words.items():
            with _blamed(document, "words", key):
                tags = parse_tags(key, self.controls)
            self.words |= dict.fromkeys(self._ways(document, phrases, "words", key), tags)
        for answer, phrases in file.whole.items():
            self.whole |= dict.fromkeys(self._ways(document, phrases, "whole", answer), answer)
        for key, phrases in file.names.items():
            kind, _, name = key.partition(".")
            ways = self._ways(document, phrases, "names", key)
            self.names.setdefault(kind, {}).update(dict.fromkeys(ways, name))
        for meant, phrases in file.misheard.items():
            ways = self._ways(document, phrases, "misheard", meant)
            self.misheard |= dict.fromkeys(ways, self.alphabet.learn(meant))
        self.sounds += self._ways(document, file.sounds, "sounds")

    def _add_sentences(self, document: Document, file: PhraseFile) -> None:
        self.hints += file.hints
        self.examples += [(document, request, ways) for request, ways in file.examples.items()]
        for index, sentence in enumerate(file.sentences):
            for line, phrase in enumerate(sentence.say):
                with _blamed(document, "sentences", index, "say", line):
                    self.templates.add(parsed := self._parse(phrase), sentence)
                    self.requests += [parsed] * (sentence.means not in ("nothing", "unsupported", "leave"))
        for name, phrases in file.intents.items():
            for line, phrase in enumerate(phrases):
                with _blamed(document, "intents", name, line):
                    self.intents.add(name, parsed := self._parse(phrase))
                    self.requests.append(parsed)
        for role, phrases in file.emergency.items():
            for line, phrase in enumerate(phrases):
                with _blamed(document, "emergency", role, line):
                    known = self.emergency.get(role, Choice(()))
                    self.emergency[role] = Choice(known.options + self._parse(phrase).options)
        for kind, phrases in file.talk.items():
            templates = self._talk.setdefault(kind, Templates())
            for line, phrase in enumerate(phrases):
                with _blamed(document, "talk", kind, line):
                    templates.add(self._parse(phrase), Sentence(say=[phrase], means="nothing"))

    def _ways(self, document: Document, phrases: list[str], *place: str) -> list[str]:
        ways: list[str] = []
        for line, phrase in enumerate(phrases):
            with _blamed(document, *place, line):
                ways += filter(None, expand(self._parse(phrase)))
        return ways

    def _parse(self, phrase: str) -> Choice:
        return parse(phrase, self._lists, self.alphabet)


def _check_layout(folder: Path) -> None:
    """Phrases that would never be read are a mistake, whatever they say."""
    if not folder.is_dir():
        raise BadInput(f"{folder}: is not a folder")
    files = (path for path in sorted(folder.rglob("*")) if path.suffix.lower() in (".yaml", ".yml"))
    for path in files:
        parts = path.relative_to(folder).parts
        read = parts in (("scenes.yaml",), *(("replies", f"{language}.yaml") for language in LANGUAGES))
        used = read or (len(parts) == 2 and parts[0] in LANGUAGES)
        if not used and (len(parts) > 1 or path.stem in LANGUAGES) and not any(p[0] == "." for p in parts):
            raise BadInput(
                f"{path}: would never be read. The languages are {' and '.join(LANGUAGES)}: phrases go in"
                " zh/ or en/, and replies in replies/zh.yaml or replies/en.yaml"
            )


def _files_in(folder: Path) -> list[Path]:
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted(p for p in found if p.suffix.lower() in (".yaml", ".yml") and not p.name.startswith("."))


def _read(path: Path) -> _File:
    document = Document.read(path)
    return document, document.fill(PhraseFile, document.data)


@contextmanager
def _blamed(document: Document, *place: str | int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        where: Place = place
        raise document.error(where, str(error)) from None
