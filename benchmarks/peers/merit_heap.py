"""Deferred acceptance in plain Python, with a heap for each team. Takes the file and the seats."""

import csv
import heapq
import sys
from collections import defaultdict

seats = int(sys.argv[2])
with open(sys.argv[1], newline="") as stream:
    rows = list(csv.reader(stream))[1:]
held: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
for first, row in enumerate(rows):
    mark, who, turn = int(row[0]), first, 1
    while turn < len(rows[who]):
        heap = held[rows[who][turn]]
        if len(heap) < seats:
            heapq.heappush(heap, (mark, who, turn))
            break
        mark, who, turn = heapq.heappushpop(heap, (mark, who, turn))
        turn += 1
for team, heap in sorted(held.items()):
    print(f"{team}: {' '.join(map(str, sorted(who + 1 for _, who, _ in heap)))}")
