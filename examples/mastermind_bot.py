"""A starter bot for mastermind. It guesses the first code that fits every answer so far.

tableturn grade mastermind --all 'python3 examples/mastermind_bot.py'
"""

import itertools
import shlex
import sys

COLOURS = "ROYGBV"


def answer(secret: str, guess: str) -> tuple[int, int]:
    """How many colours are in place, and how many more are elsewhere."""
    exact = sum(a == b for a, b in zip(secret, guess))
    common = sum(min(secret.count(c), guess.count(c)) for c in set(guess))
    return exact, common - exact


codes: list[str] = []
for line in sys.stdin:
    kind, name, *pairs = shlex.split(line)
    keys = dict(pair.split("=", 1) for pair in pairs)
    if name == "start":
        codes = ["".join(code) for code in itertools.product(COLOURS, repeat=int(keys["length"]))]
    elif name == "guess" and keys["solved"] == "no":
        told = int(keys["exact"]), int(keys["misplaced"])
        codes = [code for code in codes if answer(code, keys["guess"]) == told]
    else:
        continue
    # Without the flush, the guess would wait in a buffer until the time is up.
    print(codes[0], flush=True)
