"""Prints the share of each language's commonest words of 4 to 8 letters that the lists accept."""

import re

import wordfreq
from languages import GUESS_LENGTHS, LETTERS, key, keys
from sources import WORDS, read

for code, letters in LETTERS.items():
    lists = ["common", "other", "obscure", "withheld"]
    accepted = keys(word for name in lists for word in read(WORDS / code / f"{name}.txt").split())
    written = map(key, wordfreq.top_n_list(code, 100_000))
    guesses = [k for k in written if len(k) in GUESS_LENGTHS and re.fullmatch(letters, k)]
    for count in (5_000, 20_000):
        share = sum(k in accepted for k in guesses[:count]) / count
        print(f"{code} accepts {share:.1%} of the commonest {count:,}.")
