"""What to dial for a number as people write it."""

import contextlib
import re
import unicodedata

import phonenumbers

_NUMBER = re.compile(r"\(?\+?[ (]*\d(?:[\d ().-]|(?<!\d{4})/|/(?!\d{7}))*")
_SPELT = re.compile(r"\+?\d[\d -]*(?:-\d*[A-Z][A-Z\d-]{2,}|(?<=8\d\d) [A-Z]{7})")
_SERVICE_CODE = re.compile(r"\s*[*#]")
_REMARK = re.compile(r"\([^()]*[^\W\d][^()]*\)")
_AFTER_A_WHOLE_NUMBER = re.compile(r"((?:\D*\d){10,}) ?/.*|(\d{3,4}-\d{7,8})-\d{1,5}\W*")
"""The end of a second number, or an extension as it is written in China."""


def dialled(written: str) -> str:
    """With no extension, pause or remark. Empty if it is no number."""
    written = _plain(written[:200])
    if _SPELT.fullmatch(written):
        written = phonenumbers.convert_alpha_characters_in_number(written)
    if _SERVICE_CODE.match(written) or not (found := _NUMBER.search(_REMARK.sub(";", written))):
        return ""
    whole = _AFTER_A_WHOLE_NUMBER.fullmatch(found[0])
    digits = whole[1] or whole[2] if whole else found[0]
    # A card doesn't say its country, so only an international number can be parsed.
    with contextlib.suppress(phonenumbers.NumberParseException):
        parsed = phonenumbers.parse(re.sub(r"^00", "+", digits) if "(0)" in digits else digits)
        return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
    number = phonenumbers.normalize_diallable_chars_only(digits)
    return number if 3 <= len(number.lstrip("+")) <= 17 else ""


def _plain(written: str) -> str:
    """A number that was pasted has invisible marks in it, and any kind of dash."""
    letters = (c for c in unicodedata.normalize("NFKC", written) if unicodedata.category(c) != "Cf")
    return "".join("-" if unicodedata.category(c) == "Pd" or c == "\u2212" else c for c in letters).strip()
