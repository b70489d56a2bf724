"""Real recordings with their makers' own transcripts, split by speaker. None of them is kept here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.figures import Skipped, Trial
from cockpit.core.language import Language

_NEXDATA: dict[str, Language] = {
    "203-People-Taiwanese-Mandarin-Speech-Data-by-Mobile-Phone_Guiding": "zh",
    "245-Hours-Mandarin-Speech-Data-in-Cars-by-Mobile-Phone": "zh",
    "349-People-British-English-Speech-Data-by-Mobile-Phone_Guiding": "en",
}
_CABIN_NOISE = "531-Hours-In-Car-Noise-Data-by-Microphone-and-Mobile-Phone"
_HELD_OUT = re.compile(r"dialect|home|G0(124|209|101|140|416|465|555|661|681)|zone[23]|[4-7][0-9a-f]{7}")
_EVERY_NTH_SENTENCE, _EVERY_NTH_WORD = 5, 60


@dataclass(frozen=True)
class Clip:
    path: Path
    language: Language
    speaker: str
    transcript: str
    others_say: tuple[str, ...] = ()
    """What is said at the same time."""

    @property
    def held_out(self) -> bool:
        return bool(_HELD_OUT.fullmatch(self.speaker))


def talk(trial: Trial) -> Iterator[Clip]:
    """Requests, and sentences that are none. Of the two large sets, only a regular sample is taken."""
    lab = _clone(trial, "Computer-VisionandAudio-Lab") / "lab3"
    listed = (lab / "README.md").read_text(encoding="utf-8").partition("# 命令词 10")[2]
    for number, words in re.findall(r"\* (\d+)\. (\w+)", listed):
        yield from (Clip(p, "zh", "lab", words) for p in sorted(lab.glob(f"RecordedVoice/{number}-*.wav")))
    dialect = _clone(trial, "DialectTranslation") / "Data"
    for number, words in enumerate((dialect / "order.txt").read_text(encoding="utf-8").split(), 1):
        if (path := dialect / f"mandarin/audio/origin/录音 ({number}).wav").exists():
            yield Clip(path, "zh", "dialect", words)
    for name, language in _NEXDATA.items():
        for path in sorted(_clone(trial, name).glob("*.wav")):
            yield Clip(path, language, path.stem[5:10], _beside(path))
    yield from _in_one_car(_clone(trial, "cabinsep"))
    sentences = sorted(_clone(trial, "kaldi-asr-aishell-sample").glob("*/*S0252*.wav"))
    yield from (Clip(path, "zh", "S0252", _beside(path)) for path in sentences[::_EVERY_NTH_SENTENCE])
    yield from single_words(trial)[::_EVERY_NTH_WORD]
    yield from (Clip(path, "en", "home", words) for path, words in _labelled(trial, "en_home_commands"))


def single_words(trial: Trial) -> list[Clip]:
    paths = sorted(_clone(trial, "audio-cmn").glob("96k/hsk/cmn-*.mp3"))
    return [Clip(path, "zh", "words", path.stem.removeprefix("cmn-")) for path in paths]


def answers(trial: Trial) -> Iterator[Clip]:
    yield from (Clip(path, "zh", "words", words) for path, words in _labelled(trial, "zh_yes_no"))
    for path, words in _labelled(trial, "en_yes_no_stop"):
        yield Clip(path, "en", path.stem.split("_")[1], words)


def cabin_noises(trial: Trial) -> list[Path]:
    return sorted(_clone(trial, _CABIN_NOISE).glob("*.wav"))


def _in_one_car(folder: Path) -> Iterator[Clip]:
    """Four people at once: each seat's microphone as it is, and after the makers' separation."""
    said = re.findall(r"Zone\d: (.+?) \(", (folder / "index.html").read_text(encoding="utf-8"))[:4]
    for zone, words in enumerate(said):
        others = tuple(other for other in said if other != words)
        for name in (f"noisy/jingtai_anjing_4P_{zone}.wav", f"cabinsep-L/jingtai_anjing_4P_ch{zone}.wav"):
            yield Clip(folder / "demo" / name, "zh", f"zone{zone}", words, others)


def _clone(trial: Trial, name: str) -> Path:
    if trial.recordings is None or not (trial.recordings / name).is_dir():
        raise Skipped(f"A clone of the repository {name} is needed, in the folder that --recordings names.")
    return trial.recordings / name


def _beside(recording: Path) -> str:
    """Without the transcribers' marks for noise, spelling and doubt."""
    return re.sub(
        r"\[[~n]\]|[\[\]~]|\(\(|\)\)", "", recording.with_suffix(".txt").read_text("utf-8-sig")
    ).strip()


def _labelled(trial: Trial, name: str) -> Iterator[tuple[Path, str]]:
    folder = trial.public_set(name)
    for line in (folder / "labels.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        file, words, *_ = line.split("\t")
        yield folder / file, words
