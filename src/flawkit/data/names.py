"""What the names of folders, files and classes say about an image."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

GOOD = "good"
UNTYPED = "defect"
Split = Literal["train", "val", "test"]


def _words_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


_GOOD_WORDS = _words_of("good ok okay normal gut")
_BAD_WORDS = _words_of(
    "bad ng nok nio defect defects defective abnormal anomaly anomalies anomalous faulty reject rejects rejected "
    "fail failed 不良 不良品 不合格"
)
# These name a kind of defect, so an image that has one in its path is never assumed to be good.
_FAULT_WORDS = _words_of(
    "scratch scratches scratched crack cracks cracked dent dents dented stain stains stained pit pits pitting "
    "burr burrs broken damage damaged missing bent rust rusty contamination contaminated flaw flaws fault faults "
    "scrap blowhole"
)
GOOD_NAMES = _GOOD_WORDS | _words_of("pass passed io background flawless 良品 合格")
_NEGATIONS = _words_of("no not non without kein keine nicht")
_SPLITS: dict[str, Split] = {
    "train": "train",
    "training": "train",
    "val": "val",
    "valid": "val",
    "validation": "val",
    "test": "test",
    "testing": "test",
    "tests": "test",
    "testset": "test",
    "holdout": "test",
}
_FILLERS = _words_of("set data images imgs img split public part parts sample samples instances labels annotations")
_IDENTIFIER = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?=[a-f]*\d[0-9a-f]*[a-f]\d)[0-9a-f]{7,}", re.I)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip(" .").casefold()


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    """Digits part words as other marks do. A hexadecimal id has no words, though it may spell `bad`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _IDENTIFIER.sub(" ", unicodedata.normalize("NFKC", name)))
    return tuple(re.findall(r"[^\W\d_]+", spaced.casefold()))


def _claims(name: str) -> set[bool]:
    """True for each word that says defective, and False for each that says good, with negations turned round."""
    said, claims = ("", *words(re.sub(r"(?i)\bnon(?=def)", "non ", name)), ""), set()
    for before, word, after in zip(said, said[1:], said[2:]):
        if word in _GOOD_WORDS or word in _BAD_WORDS or word in _FAULT_WORDS:
            negated = before in _NEGATIONS or (after == "free" and word not in _GOOD_WORDS)
            claims.add((word in _GOOD_WORDS) == negated)
    return claims


def says_defective(name: str, good_names: frozenset[str] = GOOD_NAMES) -> bool | None:
    """None if the name says nothing either way. One that says both is not good."""
    if _folded(name) in good_names:
        return False
    claims = _claims(name)
    return any(claims) if claims else None


def canonical_label(name: str, good_names: frozenset[str] = GOOD_NAMES) -> str:
    """GOOD, UNTYPED, or the name itself as a type of defect."""
    defective = says_defective(name, good_names)
    if defective is False:
        return GOOD
    generic = set(words(name)) <= _BAD_WORDS | _GOOD_WORDS | _NEGATIONS | _FILLERS | _SPLITS.keys()
    return UNTYPED if defective and generic else name.strip()


def fault_in(name: str) -> str:
    """The kind of defect that a file's name mentions, or UNTYPED."""
    return next((word for word in words(name) if word in _FAULT_WORDS), UNTYPED)


def with_good_names(names: Iterable[str]) -> frozenset[str]:
    return GOOD_NAMES | {_folded(name) for name in names}


def split_named(name: str) -> Split | None:
    """From `test`, `testing`, `test_public`, `train2017` or `test_ok`, but not from `test_point_missing`."""
    telling = [word for word in words(name) if word not in _FILLERS | _GOOD_WORDS | _BAD_WORDS]
    return _SPLITS.get(telling[0]) if len(telling) == 1 else None
