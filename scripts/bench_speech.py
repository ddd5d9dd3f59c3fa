#!/usr/bin/env python3
"""How much of 30 Finnish sentences a speech recogniser mishears, from espeak-ng and from Festival.

Needs both voices, sox, and pywhispercpp with a Whisper model in whisper.cpp's format.
"""

import argparse
import importlib
import json
import re
import subprocess
import tempfile
from pathlib import Path

# Menus, lessons, moves, scores, names, signs and dates: what to press, and then which sentences to take.
SCREENS = [
    ("open rules", [2]),
    ("open start", [2, 3]),
    ("open rules/castling", [2]),
    ("open rules/knight next", [2]),
    ("open rules/game-end", [2]),
    ("open course/tactics/pin", [2, 3]),
    ("open course/material/values", [2]),
    ("open puzzles/easy/60", [1, 2]),
    ("open puzzles/tactics/fork/3", [1, 2]),
    ("open games/1858-morphy-brunswick", [2, 3]),
    ("open games/1858-morphy-brunswick next next next next next next next next", [1]),
    ("open games/1997-deep-blue-kasparov", [2]),
    ("open extras/openings", [1, 2]),
    ("open extras/players/fischer", [3, 4]),
    ("open extras/players/fischer down", [2, 3]),
    ("open extras/players/karpov right", [3, 4]),
    ("open extras/players/rubinstein down down", [2]),
    ("open extras/notation next next next", [2]),
    ("open extras/play/friend down right", [1, 2]),
    ("info", [2]),
]
SENTENCES_A_CLIP = 5
# As the player writes them for it.
FOR_FESTIVAL = str.maketrans({"š": "sh", "Š": "Sh", "–": ",", "-": " "})
VOICES = {
    "espeak-ng": (["espeak-ng", "-v", "fi", "--stdin", "-w"], "utf-8"),
    "Festival": (["text2wave", "-eval", "(voice_suo_fi_lj_diphone)", "-o"], "latin-1"),
}


def sentences(binary: str, folder: Path) -> list[str]:
    (folder / "config.toml").write_text("speech = true\n")
    found = []
    for keys, places in SCREENS:
        command = [binary, "drive", "--lang", "fi", "--config", str(folder / "config.toml"), "--keys", keys]
        screen = json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])
        parts = re.split(r"(?<=[.!?]) ", screen["spoken"])
        found += [parts[min(place, len(parts) - 1)] for place in places]
    return found


def letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower().replace("š", "sh"))


def distance(wanted: str, heard: str) -> int:
    row = list(range(len(heard) + 1))
    for count, letter in enumerate(wanted, 1):
        above, row = row, [count]
        for place, other in enumerate(heard):
            row.append(min(above[place] + (letter != other), above[place + 1] + 1, row[place] + 1))
    return row[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("model")
    parser.add_argument("--only", choices=VOICES)
    options = parser.parse_args()
    listener = importlib.import_module("pywhispercpp.model").Model(options.model, language="fi", n_threads=1)
    with tempfile.TemporaryDirectory() as folder:
        said = sentences(options.binary, Path(folder))
        clips = [" ".join(said[at : at + SENTENCES_A_CLIP]) for at in range(0, len(said), SENTENCES_A_CLIP)]
        for name, (command, encoding) in VOICES.items():
            if options.only not in (None, name):
                continue
            mistakes = 0
            for text in clips:
                written = (text.translate(FOR_FESTIVAL) if name == "Festival" else text).encode(encoding, "ignore")
                subprocess.run([*command, f"{folder}/said.wav"], input=written, check=True)
                subprocess.run(["sox", "-V1", f"{folder}/said.wav", "-r16000", "-c1", f"{folder}/clip.wav"], check=True)
                heard = " ".join(part.text for part in listener.transcribe(f"{folder}/clip.wav", temperature_inc=0.0))
                mistakes += min(distance(letters(text), letters(heard)), len(letters(text)))
                print(f"  {text}\n> {heard}", flush=True)
            print(f"{name}: {mistakes / len(letters(''.join(clips))):.1%} of the characters of {len(said)} sentences")


if __name__ == "__main__":
    main()
