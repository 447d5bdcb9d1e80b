"""Spells out the words of a Hunspell dictionary, which stores stems and rules for their affixes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sources import read


class Rule(NamedTuple):
    strip: str
    add: str
    further_flags: str
    condition: re.Pattern[str]


class Affixes:
    def __init__(self, text: str) -> None:
        self.flag = re.compile(".." if "FLAG long" in text else ".")
        self.prefixes: dict[str, list[Rule]] = defaultdict(list)
        self.suffixes: dict[str, list[Rule]] = defaultdict(list)
        for line in re.findall(r"^[PS]FX +\S+ +\S+ +\S+ +\S+", text, re.MULTILINE):
            kind, flag, strip, add, condition = line.split()
            add, _, further = add.partition("/")
            strip, add = strip.removeprefix("0"), add.removeprefix("0")
            if kind == "SFX":
                self.suffixes[flag].append(Rule(strip, add, further, re.compile(f"{condition}$")))
            # The other prefixes are French elisions, such as `l'`.
            elif add.isalpha():
                self.prefixes[flag].append(Rule(strip, add, further, re.compile(f"^{condition}")))

    def stems(self, stem: str, flags: str) -> Iterator[str]:
        """A prefix makes a word of its own, which is inflected as the stem is."""
        yield stem
        for flag in self.flag.findall(flags):
            for rule in self.prefixes[flag]:
                if stem.startswith(rule.strip) and rule.condition.search(stem):
                    yield rule.add + stem.removeprefix(rule.strip)

    def forms(self, stem: str, flags: str) -> Iterator[str]:
        yield stem
        for flag in self.flag.findall(flags):
            for rule in self.suffixes[flag]:
                if stem.endswith(rule.strip) and rule.condition.search(stem):
                    yield from self.forms(
                        stem.removesuffix(rule.strip) + rule.add, rule.further_flags
                    )


def paradigms(folder: Path) -> dict[str, set[str]]:
    """Each headword with all of its forms. Names keep their capitals."""
    affixes = Affixes(read(folder / "index.aff"))
    words: dict[str, set[str]] = defaultdict(set)
    for line in read(folder / "index.dic").splitlines()[1:]:
        entry, _, flags = line.strip().partition("/")
        # The French dictionary marks its symbols, such as `km`, with these bars.
        if entry.isalpha() and "||" not in flags:
            for stem in affixes.stems(entry, flags):
                words[stem].update(affixes.forms(stem, flags))
    return dict(words)
