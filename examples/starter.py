# Plays what would have beaten the other side's last move.
import random
import sys

BEATS = {"R": "P", "P": "S", "S": "R"}

print(random.choice("RPS"), flush=True)  # Move first, then read.
for line in sys.stdin:
    theirs = line.strip()
    if theirs == "new":  # Another match begins.
        print(random.choice("RPS"), flush=True)
    else:
        print(BEATS[theirs], flush=True)
