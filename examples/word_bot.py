"""A starter bot for word. It guesses the first word that fits every answer so far.

tableturn grade word --dictionary > words.txt
tableturn grade word 'python3 examples/word_bot.py words.txt'
"""

import shlex
import sys
from pathlib import Path

WORDS = Path(sys.argv[1]).read_text(encoding="utf-8").lower().split()


def in_place(secret: str, guess: str) -> int:
    return sum(a == b for a, b in zip(secret, guess))


words: list[str] = []
for line in sys.stdin:
    kind, name, *pairs = shlex.split(line)
    keys = dict(pair.split("=", 1) for pair in pairs)
    if name == "start":
        length = int(keys["length"])
        words = [word for word in WORDS if len(word) == length]
    elif name == "guess" and keys["solved"] == "no":
        words = [word for word in words if in_place(word, keys["guess"]) == int(keys["exact"])]
    else:
        continue
    # If no word fits, the secret is not in the file, and this bot can only use up its guesses.
    guess = words[0] if words else "a" * length
    # Without the flush, the guess would wait in a buffer until the time is up.
    print(guess, flush=True)
