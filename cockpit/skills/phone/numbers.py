"""What to dial for a number as people write it."""

import contextlib
import re
import unicodedata

import phonenumbers

_NUMBER = re.compile(r"\(?\+?[ (]*\d(?:[\d ().\u2010-\u2015-]|(?<!\d{4})/|/(?!\d{7}))*")
_SPELT = re.compile(r"\+?\d[\d-]*-\d*[A-Z][A-Z\d-]{2,}")
_SERVICE_CODE = re.compile(r"\s*[*#]")


def dialled(written: str) -> str:
    """With no extension, pause or remark. Empty if it is no number."""
    written = unicodedata.normalize("NFKC", written).strip()
    if _SPELT.fullmatch(written):
        written = phonenumbers.convert_alpha_characters_in_number(written)
    if _SERVICE_CODE.match(written) or not (found := _NUMBER.search(written)):
        return ""
    # A card doesn't say its country, so only an international number can be parsed.
    with contextlib.suppress(phonenumbers.NumberParseException):
        parsed = phonenumbers.parse(re.sub(r"^00", "+", found[0]) if "(0)" in found[0] else found[0])
        return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
    number = phonenumbers.normalize_diallable_chars_only(found[0])
    return number if 3 <= len(number) <= 17 else ""
