"""Fetches the packages that the word lists and the alphabets are made from."""

import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
WORDS = HERE.parent.parent / "words"


def npm(package: str, work: Path) -> Path:
    """Unpacks `name@version` into a folder under `work`, and returns that folder."""
    folder = work / package
    if not folder.exists():
        pack = ["npm", "pack", "--silent", package]
        archive = subprocess.check_output(pack, cwd=work, text=True).strip()
        subprocess.run(["tar", "xzf", archive], cwd=work, check=True)
        (work / "package").rename(folder)
    return folder


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def write(path: Path, lines: list[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
