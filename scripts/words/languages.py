"""Builds words/es, words/fr and words/ru, or those that are named. See words/README.md."""

import json
import re
import shutil
import sys
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

import hunspell
import pymorphy3  # type: ignore[import-untyped]
import wordfreq
from sources import HERE, WORDS, npm, read, write

DICTIONARIES = {
    "es": "dictionary-es@4.0.0",
    "fr": "dictionary-fr@3.0.0",
    "ru": "dictionary-ru@3.0.0",
}
ARRAYS = {"es": "an-array-of-spanish-words@2.0.0", "fr": "an-array-of-french-words@2.0.0"}
LETTERS = {"es": "[a-zñ]+", "fr": "[a-z]+", "ru": "[а-я]+"}
PRONOUNS = ["me", "te", "se", "nos", "lo", "la", "le", "los", "las", "les"]
DIMINUTIVES = ["ito", "ita", "itos", "itas", "cito", "cita", "citos", "citas"]

# So many of the commonest headwords of each length may be secrets. unsuitable.txt covers only
# these, so read whatever a change to the numbers or the scores adds to common.txt.
CANDIDATES = {3: 70, 4: 260, 5: 850, 6: 450, 7: 420, 8: 330, 9: 200, 10: 110, 11: 50, 12: 30}
OTHER_WORDS = 30_000
GUESS_LENGTHS = range(4, 9)


def key(word: str) -> str:
    """The word as the game compares it: only `ñ` and `й` keep their marks."""
    word = unicodedata.normalize("NFD", word.replace("œ", "oe").replace("æ", "ae"))
    word = word.replace("n\u0303", "ñ").replace("и\u0306", "й")
    return re.sub("[\u0300-\u036f]", "", word)


def keys(words: Iterable[str]) -> set[str]:
    return {key(word) for word in words}


class Language:
    """What the sources and the model-labelled lists say about one language."""

    def __init__(self, code: str, work: Path) -> None:
        self.code = code
        self.work = work
        self.out = WORDS / code
        self.out.mkdir(exist_ok=True)
        self.frequency = wordfreq.get_frequency_dict(code)
        self.paradigms = hunspell.paradigms(self.source(DICTIONARIES[code]))
        # Leaving out the words that wordfreq has never seen in any form keeps the crate small.
        in_use = [forms for forms in self.paradigms.values() if any(map(self.share, forms))]
        forms = {form for forms in in_use for form in forms}
        self.dictionary = {form for form in forms if form.islower()}
        # People try `Paris` and `Roma`, but the computer has no use for names.
        names = {form.lower() for form in forms if form.istitle()} & self.frequency.keys()
        self.further = names | self.listed("new")

    def share(self, word: str) -> float:
        """How often a word is written, also without the letters that keyboards hide."""
        spellings = {word.lower(), word.lower().replace("ё", "е").replace("œ", "oe")}
        return sum(self.frequency.get(spelling, 0) for spelling in spellings)

    def source(self, package: str) -> Path:
        """Fetches a package, and puts its licence beside the lists."""
        folder = npm(package, self.work)
        licence = next(folder.glob("[Ll][Ii][Cc][Ee][Nn][Ss][Ee]"))
        shutil.copyfile(licence, self.out / f"LICENSE-{package.partition('@')[0]}")
        return folder

    def listed(self, name: str) -> set[str]:
        lines = read(HERE / self.code / f"{name}.txt").splitlines()
        return {word for line in lines if not line.startswith("#") for word in line.split()}

    def blocked_elsewhere(self) -> set[str]:
        """The public block lists. They have too many innocent words to be used on chat."""
        words = json.loads(read(self.source("naughty-words@1.2.0") / f"{self.code}.json"))
        if self.code != "ru":
            cuss = read(self.source("cuss@2.2.0") / f"{self.code}.js")
            words += re.findall(r"^  (\w+): \d", cuss, re.MULTILINE)
        return {word.lower() for word in words}

    def expanded(self, entries: set[str], among: Iterable[str]) -> set[str]:
        """Each entry with its forms. One with a `*` stands for all the words that it matches."""
        patterns = {entry for entry in entries if "*" in entry}
        pattern = re.compile("|".join(key(entry).replace("*", ".*") for entry in patterns))
        words = {word for word in among if pattern.fullmatch(key(word))}
        for entry in entries - patterns:
            words |= self.paradigms.get(entry, {entry})
        return words

    def spellings(self, words: Iterable[str]) -> dict[str, str]:
        """Each word's commonest spelling by its key. The dictionary's own spellings come first."""

        def merit(word: str) -> tuple[bool, float, str]:
            return word in self.dictionary, self.frequency.get(word, 0), word

        best = {key(word): word for word in sorted(words, key=merit)}
        return {k: word for k, word in best.items() if re.fullmatch(LETTERS[self.code], k)}

    def commonest(self, scores: dict[str, float]) -> list[str]:
        return sorted(scores, key=lambda word: (-scores[word], word))


def romance_headwords(language: Language) -> dict[str, float]:
    """Scores the Spanish or French nouns, adjectives and infinitives by how common they are."""
    frequency = language.frequency
    scores = {}
    for word, forms in language.paradigms.items():
        if word in language.dictionary and word in frequency:
            is_verb = len(forms) > 20 and word.endswith(("ar", "er", "ir", "ír", "re"))
            # Names, function words and conjugated forms are seldom seen in the plural.
            others = max((frequency.get(form, 0) for form in forms - {word}), default=0)
            scores[word] = frequency[word] if is_verb else min(frequency[word], 6 * others)
    return scores


def spanish_derivatives(language: Language) -> set[str]:
    """Diminutives and verbs with a pronoun, such as `gatito` and `negarlo`, that people write."""
    derived = set()
    for word in keys(language.dictionary):
        if word.endswith(("ar", "er", "ir", "ndo")):
            derived |= {word + pronoun for pronoun in PRONOUNS}
        stem = re.sub("[aeo]$", "", word)
        stem = re.sub("z$", "c", re.sub("g$", "gu", re.sub("c$", "qu", stem)))
        if len(stem) >= 3:
            derived |= {stem + ending for ending in DIMINUTIVES}
    return {word for word in language.frequency if key(word) in derived}


def russian_headwords(language: Language) -> dict[str, float]:
    """Scores the Russian headwords, and mends the dictionary, which has no parts of speech."""
    grammar = pymorphy3.MorphAnalyzer()
    # The dictionary has each word with `ё` a second time with `е`.
    twins = {word.replace("ё", "е") for word in language.dictionary if "ё" in word}
    language.dictionary -= {word for word in twins if not grammar.word_is_known(word, strict=True)}

    scores: dict[str, float] = {}
    for word in wordfreq.top_n_list("ru", 150_000):
        if not grammar.word_is_known(word):
            continue
        reading = grammar.parse(word)[0]
        language.further.add(reading.word)
        is_content = reading.tag.POS in {"NOUN", "ADJF", "INFN", "VERB"}
        is_special = reading.tag.grammemes & {"Abbr", "Name", "Surn", "Patr", "Geox", "Apro"}
        if reading.tag.POS == "NOUN" and not is_special:
            # The dictionary is from 2008, and lacks newer nouns in all their cases.
            language.further.update(form.word for form in reading.lexeme)
        if is_content and not is_special and reading.normal_form in language.dictionary:
            # Nouns make the best secrets, and a verb's many forms would crowd them out.
            weight = 3 if reading.tag.POS == "NOUN" else 1
            score = scores.get(reading.normal_form, 0)
            scores[reading.normal_form] = score + weight * language.frequency[word]
    return scores


def secrets(language: Language, scores: dict[str, float], unfit: set[str]) -> set[str]:
    chosen = language.listed("wanted")
    unfit = unfit | keys(language.listed("unsuitable"))
    seen: Counter[int] = Counter()
    for word in language.commonest(scores):
        length = len(key(word))
        seen[length] += 1
        if seen[length] <= CANDIDATES.get(length, 0) and key(word) not in unfit:
            chosen.add(word)
    return chosen


def credit(language: Language, package: str, heading: str, end: str) -> None:
    """A Python package gives the terms of its data in a section of its description."""
    description = metadata.metadata(package)["Description"]
    terms = description.partition(heading)[2].partition(end)[0]
    write(language.out / f"LICENSE-{package}", [f"{heading}{terms}".strip()])


def build(code: str, work: Path) -> None:
    language = Language(code, work)
    scores = russian_headwords(language) if code == "ru" else romance_headwords(language)
    credit(language, "wordfreq", "## License", "\n## ")
    if code == "ru":
        credit(language, "pymorphy3-dicts-ru", "License for Python code", "\n\n")
    if code in ARRAYS:
        # The Spanish array has no accents, so wordfreq supplies the spellings.
        array = keys(json.loads(read(language.source(ARRAYS[code]) / "index.json")))
        language.further.update(word for word in language.frequency if key(word) in array)
    if code == "es":
        language.further |= spanish_derivatives(language)
    known = language.spellings(language.dictionary | language.further)

    # Dictionaries leave out most obscenities, so patterns are also tried on what people write.
    written = [*known.values(), *wordfreq.top_n_list(code, 200_000)]
    coarse = language.spellings(language.expanded(language.listed("offensive"), written))
    harmless = keys(language.listed("harmless"))
    offensive = {k: word for k, word in coarse.items() if k not in harmless}
    doubtful = language.blocked_elsewhere() - language.listed("wanted")
    delicate = keys(language.expanded(language.listed("withheld") | doubtful, known.values()))
    common = language.spellings(secrets(language, scores, delicate | offensive.keys()))
    if clash := common.keys() & offensive.keys():
        sys.exit(f"These are both secrets and offensive: {sorted(clash)}")

    rest = {k: word for k, word in known.items() if k not in common and 2 <= len(k) <= 24}
    withheld = {k: word for k, word in rest.items() if k in delicate and k not in offensive}
    sayable = {
        word: language.share(word)
        for k, word in rest.items()
        if word in language.dictionary and k not in delicate and k not in offensive
    }
    other = language.spellings(language.commonest(sayable)[:OTHER_WORDS])
    obscure = {
        k: word
        for k, word in rest.items()
        if len(k) in GUESS_LENGTHS and k not in other and k not in withheld
    }

    lists = {
        "common": common,
        "other": other,
        "obscure": obscure,
        "withheld": withheld,
        "offensive": offensive,
    }
    for name, words in lists.items():
        write(language.out / f"{name}.txt", [words[k] for k in sorted(words)])
        print(f"{code}/{name}.txt has {len(words)} words.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or DICTIONARIES:
            build(name, Path(folder))
