"""Builds words/alphabets.txt from Unicode's CLDR. Needs npm, and Node for its collation."""

import json
import shutil
import subprocess
import tempfile
import unicodedata
from itertools import permutations
from pathlib import Path

from sources import WORDS, npm, read, write

CODES = "en es fr ru bg ca cs da de el et fi hr hu is it lt lv nl no pl pt ro sk sl sv tr uk"
HEADER = [
    "# Made by scripts/words/alphabets.py from Unicode's CLDR 48; see LICENSE-CLDR.",
    "# A line has a code, the language's own name and its letters in order, between tabs.",
]

# Python has no collation of its own, and Node carries ICU's. This prints each text's rank.
# Texts share a rank if the language takes them for the same letters, whatever their accents.
RANKS = """
const [code, ...texts] = process.argv.slice(1);
const { compare } = new Intl.Collator(code, { sensitivity: "base" });
const rank = (text) => texts.filter((other) => compare(other, text) < 0).length;
console.log(JSON.stringify(texts.map(rank)));
"""


def plainness(letter: str) -> tuple[int, bool, str]:
    """Sorts `e` before `é`, and a Greek sigma before its final form."""
    return len(unicodedata.normalize("NFD", letter)), letter != letter.casefold(), letter


def own_letters(code: str, exemplars: str) -> list[str]:
    # A digraph such as `{ch}` is typed as two letters, so it counts as two.
    letters = sorted({c for c in exemplars if c.islower()}, key=plainness)
    pairs = [a + b for a, b in permutations("aeo", 2)] + ["ss"]
    texts = letters + pairs
    ranks = json.loads(subprocess.check_output(["node", "-e", RANKS, code, *texts]))
    rank: dict[str, int] = dict(zip(texts, ranks, strict=True))

    # `œ` and `ß` only stand for pairs.
    taken = {rank[pair] for pair in pairs}
    own = []
    for letter in letters:
        # Lithuanian sorts `y` with `i`, but it has no accent that could be ignored.
        if rank[letter] not in taken or letter.isascii():
            own.append(letter)
            taken.add(rank[letter])
    return sorted(own, key=lambda letter: rank[letter])


def main(work: Path) -> None:
    misc = npm("cldr-misc-full@48.2.0", work)
    names = npm("cldr-localenames-full@48.2.0", work)
    lines = []
    for code in CODES.split():
        characters = json.loads(read(misc / "main" / code / "characters.json"))["main"][code]
        languages = json.loads(read(names / "main" / code / "languages.json"))["main"][code]
        name = languages["localeDisplayNames"]["languages"][code].capitalize()
        letters = own_letters(code, characters["characters"]["exemplarCharacters"])
        lines.append(f"{code}\t{name}\t{' '.join(letters)}")
    write(WORDS / "alphabets.txt", HEADER + lines)
    shutil.copyfile(misc / "LICENSE", WORDS / "LICENSE-CLDR")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
