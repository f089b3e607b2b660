"""Spots the rows that came out in wrong letters, in a file that was assumed to be Windows-1252.

Such a file does not say its encoding. In Mac Roman "niño" then reads "ni–o", and in Windows-1251
"корова" reads "êîðîâà".
"""

import re
from collections.abc import Mapping, Sequence

from app.learning.files.tables import SAVE_AS, FileRow

MISREAD = f"its letters came out wrong, so the file's encoding is not Windows-1252; {SAVE_AS}"
WESTERN_LETTERS = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿßšž"

_PUNCTUATION = re.compile(r"[¿¡«»“”‘…•·°ºª€£¥]|(?<![^\W\d])[–—’](?![^\W\d])|’(?=[A-Z])")
_NEVER_WRITTEN = re.compile(r"[a-z][À-ÞŠŽŒŸ]|\b[À-Þ][A-Z][a-z]|[À-ÿ]{3}")


def misread_lines(rows: Sequence[FileRow], alphabets: Mapping[int, str]) -> set[int]:
    """The lines whose letters are not in `alphabets`, each column's allowed non-ASCII letters.

    A wrong letter can pass for a right one. So if most accented rows are wrong, all of them are.
    """
    accented, wrong = set(), set()
    for row in rows:
        for column, letters in alphabets.items():
            if column < len(row.cells) and not row.cells[column].isascii():
                accented.add(row.line)
                if not _can_be_written(row.cells[column], letters):
                    wrong.add(row.line)
    return accented if 2 * len(wrong) > len(accented) else wrong


def _can_be_written(text: str, letters: str) -> bool:
    spelt = all(each.isascii() or each in letters for each in _PUNCTUATION.sub("", text).lower())
    return spelt and not _NEVER_WRITTEN.search(text)
