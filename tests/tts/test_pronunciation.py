import json

import pytest
from pypinyin.pinyin_dict import pinyin_dict

from cockpit.tts.pronunciation.english import kokoro_phonemes, piper_phonemes
from cockpit.tts.pronunciation.lexicon import Lexicon
from cockpit.tts.pronunciation.mandarin import mandarin_phonemes, syllables
from cockpit.tts.pronunciation.numbers import spell_out
from cockpit.tts.sentences import sentences
from tests.voices import model_store


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon(model_store().path("cmudict"))


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("23.5度", "二十三点五度"),
        ("车外-5℃", "车外零下五度"),
        ("电量８０％", "电量百分之八十"),
        ("16-30度", "十六到三十度"),
        ("500-1000米", "五百到一千米"),
        ("限速120km/h", "限速一百二十公里每小时"),
        ("拨打120", "拨打幺二零"),
        ("13812345678", "幺三八,幺二三四,五六七八"),
        ("010-12345678", "零幺零,幺二三四五六七八"),
        ("2:05到达", "两点零五分到达"),
        ("还有2分钟", "还有两分钟"),
        ("第2个", "第二个"),
        ("0.05", "零点零五"),
        ("2026年01月", "二零二六年一月"),
        ("里程12,000公里", "里程一万二千公里"),
        ("走G318", "走G三幺八"),
    ],
)
def test_mandarin_numbers(written, said):
    assert spell_out(written, "zh") == said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Set to 23.5°C.", "Set to twenty three point five degrees."),
        ("It is -5°", "It is minus five degrees"),
        ("30% open", "thirty percent open"),
        ("1 km", "one kilometer"),
        ("at 8:05", "at eight oh five"),
        ("the 2nd exit", "the second exit"),
        ("Calling 911", "Calling nine one one"),
        ("555-0134", "five five five, zero one three four"),
        ("1,200 m", "one thousand two hundred meters"),
    ],
)
def test_english_numbers(written, said):
    assert spell_out(written, "en") == said


@pytest.mark.parametrize(
    ("text", "syllable"),
    [("温度已调到", "tiao2"), ("调高", "tiao2"), ("空调", "tiao2"), ("强调", "diao4"), ("请重试", "chong2")],
)
def test_characters_with_two_readings(text, syllable):
    assert any(syllable in word for word in syllables(text))


def test_mandarin_phonemes_carry_tones():
    assert mandarin_phonemes("车窗") == "ꭧʰɤ→ꭧʰwa→ŋ"
    assert mandarin_phonemes("四十") == "sɨ↘ʂɨ↗"
    assert mandarin_phonemes("绿") == "ly↘"


def test_kokoro_knows_the_phonemes_of_every_common_character():
    known = json.loads((model_store().path("kokoro") / "tokenizer.json").read_bytes())["model"]["vocab"]
    one_per_reading = {
        reading: chr(code) for code, reading in pinyin_dict.items() if 0x4E00 <= code <= 0x9FA5
    }
    for character in one_per_reading.values():
        phonemes = mandarin_phonemes(character)
        assert phonemes and set(phonemes) <= set(known), character


def test_english_words_in_and_out_of_the_dictionary(lexicon):
    assert kokoro_phonemes("David", lexicon) == "dˈAvɪd"
    assert kokoro_phonemes("Zoë", lexicon) == kokoro_phonemes("Zoe", lexicon)
    assert lexicon.pronounce("TPMS") == ["T", "IY1", "P", "IY1", "EH1", "M", "EH1", "S"]
    assert lexicon.pronounce("Xiaobo")[:3] == ["SH", "Y", "AW1"]
    assert piper_phonemes("the air is off, here", lexicon) == "ðɪ ˈeə ɪz ˈɒf, hˈiə"


def test_replies_are_cut_at_sentences_only():
    assert sentences("好的。温度23.5度，可以吗？") == ["好的。", "温度23.5度，可以吗？"]
    assert sentences("Calling Dr. J. Lee. OK?") == ["Calling Dr. J. Lee.", "OK?"]
    assert sentences(" …! ") == []
    assert max(map(len, sentences("很长" * 500))) <= 120
