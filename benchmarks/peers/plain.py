import sys

with open(sys.argv[1]) as lines:
    next(lines)
    rows = [(-int(k), int(e), -int(m), name) for name, k, e, m in map(str.split, lines)]
rows.sort()
sys.stdout.write("".join(row[3] + "\n" for row in rows))
