"""Numbers as input methods and word processors write them."""

import re
import unicodedata

DASHES = "-‐‑‒–—―−⁃─ー"  # After NFKC, which has already folded the full-width and half-width ones.
# A Chinese input method types a dash twice, and 一 passes for one. Without a digit after it, it is a word.
_MINUS = re.compile(rf"(?:——|[{DASHES}一])\s*(?=\d)")
_MARKS = str.maketrans("〇。、", "0.,")


def plain_numerals(text: str) -> str:
    """Write the digits, signs and points of a typed number in ASCII.

    >>> [plain_numerals(text) for text in ("ー２", "– 3", "＋١٢", "＄７。５０", "７５％")]
    ['-2', '-3', '+12', '$7.50', '75%']
    """
    text = _MINUS.sub("-", unicodedata.normalize("NFKC", text).translate(_MARKS))
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)
