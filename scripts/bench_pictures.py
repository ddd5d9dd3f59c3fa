#!/usr/bin/env python3
"""Compares a disc of large photographs with an empty and the built-in one, under `shakki drive`. Needs ImageMagick."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

STARTS = 21


def make_disc(folder: Path, count: int) -> None:
    """The files share one noisy image, which is about as large as a phone's."""
    (folder / "kuvat").mkdir(parents=True)
    photo = folder.parent / "photo.jpg"
    noise = ["-seed", "1", "-size", "1000x750", "plasma:", "-resize", "400%", "-attenuate", "0.4", "+noise", "Gaussian"]
    subprocess.run(["convert", *noise, "-sampling-factor", "2x2", "-quality", "92", photo], check=True)
    names = [f"kuvat/IMG_{number}.jpg" for number in range(count)]
    for name in names:
        os.link(photo, folder / name)
    steps = "".join(f'[[step]]\npicture = "{name}"\nsay = "Katso."\n' for name in names)
    (folder / "story.toml").write_text(f'kind = "story"\n{steps}')
    (folder / "disc.toml").write_text("".join(f'[pictures."{name}"]\ncredit = "shakki"\n' for name in names))


def drive(shakki: str, disc: Path, keys: str) -> tuple[float, int, int]:
    """The seconds, the peak memory in MiB, and the number of different pictures that were shown."""
    began = time.perf_counter()
    with subprocess.Popen([shakki, "drive", "--disc", disc, "--keys", keys], stdout=subprocess.PIPE) as process:
        assert process.stdout
        pictures = {picture for line in process.stdout for picture in json.loads(line).get("pictures", [])}
        memory = os.wait4(process.pid, 0)[2].ru_maxrss
    return time.perf_counter() - began, memory // 1024, len(pictures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shakki", help="the program to measure")
    parser.add_argument("--count", type=int, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        photos, empty = Path(scratch, "photos"), Path(scratch, "empty")
        make_disc(photos, options.count)
        empty.mkdir()
        starts = [[drive(options.shakki, disc, "")[0] for disc in (photos, empty)] for _ in range(STARTS)]
        with_photos, without = (statistics.median(times) for times in zip(*starts, strict=True))
        print(f"start: {1000 * with_photos:.0f} ms, {with_photos / without:.2f} of an empty disc's")
        paging = f" shot {os.devnull} next" * options.count
        seconds, memory, shown = drive(options.shakki, photos, f"open story{paging}")
        usual_seconds, usual_memory, _ = drive(options.shakki, empty, f"open rules 1 back play{paging}")
        print(f"peak memory for {shown} pictures: {memory} MiB, {memory / usual_memory:.2f} of the built-in lessons'")
        print(f"a picture adds {1000 * (seconds - usual_seconds) / options.count:.0f} ms to its step")


if __name__ == "__main__":
    main()
