"""A starter bot for hangman. It guesses the letter that is in most of the words that still fit.

tableturn grade hangman --dictionary > words.txt
tableturn grade hangman 'python3 examples/hangman_bot.py words.txt'
"""

import shlex
import sys
from pathlib import Path

WORDS = Path(sys.argv[1]).read_text(encoding="utf-8").lower().splitlines()

# The commonest come first, since they are tried in this order once no word fits.
LETTERS = "esiarntolcdugpmhbyfvkwzxjq"


def mask(word: str, untried: list[str]) -> str:
    """What the board would show if this word were the secret."""
    return "".join("_" if letter in untried else letter for letter in word)


words: list[str] = []
untried: list[str] = []
for line in sys.stdin:
    kind, name, *pairs = shlex.split(line)
    keys = dict(pair.split("=", 1) for pair in pairs)
    if name == "start":
        words = [word for word in WORDS if len(word) == int(keys["length"])]
        untried = list(LETTERS)
    elif name == "guess" and keys["solved"] == "no":
        untried.remove(keys["guess"])
        words = [word for word in words if mask(word, untried) == keys["mask"].lower()]
    else:
        continue
    # Without the flush, the guess would wait in a buffer until the time is up.
    print(max(untried, key=lambda letter: sum(letter in word for word in words)), flush=True)
