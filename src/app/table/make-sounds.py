#!/usr/bin/env python3
"""make-sounds.py FOLDER: writes the game's sounds, each a few plucked notes."""
import math
import struct
import sys
import wave

RATE = 22050
# Seconds of silence at each end, since a sound server that is waking up or draining drops about as much.
MARGIN = 0.06
# Each sound's pitches in hertz, the seconds between them, and the seconds that a note takes to fade.
SOUNDS = {
    "line": ([440.0], 0.0, 0.06),
    "box": ([659.3, 880.0], 0.06, 0.16),
    "box-2": ([784.0, 1046.5], 0.06, 0.16),
    "capture": ([659.3, 784.0, 880.0, 1046.5, 1318.5, 1568.0], 0.05, 0.22),
    "cards": ([293.7, 246.9, 220.0], 0.04, 0.08),
    "end": ([523.3, 659.3, 784.0, 1046.5], 0.11, 0.4),
}


def pluck(pitch: float, age: float, fade: float) -> float:
    return 0.0 if age < 0 else min(age / 0.003, 1) * math.exp(-5 * age / fade) * math.sin(math.tau * pitch * age)


for name, (pitches, gap, fade) in SOUNDS.items():
    times = (frame / RATE - MARGIN for frame in range(int((gap * len(pitches) + fade + 2 * MARGIN) * RATE)))
    levels = [int(7000 * sum(pluck(pitch, time - i * gap, fade) for i, pitch in enumerate(pitches))) for time in times]
    with wave.open(f"{sys.argv[1]}/{name}.wav", "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(struct.pack(f"={len(levels)}h", *levels))
