"""The same with the `matching` package."""

import csv
import sys
import threading
from collections import defaultdict

from matching.games import HospitalResident


def main() -> None:
    with open(sys.argv[1], newline="") as stream:
        rows = list(csv.reader(stream))[1:]
    wishes = {who + 1: row[1:] for who, row in enumerate(rows)}
    applicants = defaultdict(list)
    for who in sorted(wishes, key=lambda who: -int(rows[who - 1][0])):
        for team in wishes[who]:
            applicants[team].append(who)
    seats = dict.fromkeys(applicants, int(sys.argv[2]))
    placed = HospitalResident.create_from_dictionaries(wishes, applicants, seats).solve()
    for team in sorted(placed, key=str):
        print(f"{team}: {' '.join(map(str, sorted(applicant.name for applicant in placed[team])))}")


sys.setrecursionlimit(1_000_000)  # it copies its players, who all refer to each other
threading.stack_size(2**29)
threading.Thread(target=main).start()
