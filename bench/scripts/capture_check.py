"""Judges one run of capture.sh. Usage: capture_check.py FOLDER COUNT PER_SECOND"""

import json
import sys
from pathlib import Path

folder, count, rate = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
plain = json.loads((folder / "plain.json").read_text())
log = (folder / "log").read_text().splitlines()
hooked = json.loads(next(line for line in log if line.startswith("client: {")).split(" ", 1)[1])

numbers: dict[bool, list[int]] = {False: [], True: []}
with (folder / "capture.jsonl").open() as capture:
    for record in map(json.loads, capture):
        numbers[record["from_server"]].append(int(record["hex"][:8], 16))

whole = numbers[False] == numbers[True] == list(range(count)) and hooked["failures"] == 0
met = whole and hooked["perSecond"] >= 0.99 * rate
print(
    f"  {len(numbers[False]):,} sends and {len(numbers[True]):,} receives of {count:,} recorded,"
    f" at {hooked['perSecond']:,} a second; target all, in order, at {rate:,}:",
    "met" if met else "MISSED",
)
added = (f"{call} {(ns - plain['nanos'][call]) / 1000:.1f}" for call, ns in hooked["nanos"].items())
print("  mean microseconds added to a call:", ", ".join(added))
sys.exit(0 if met else 1)
