import sys

import pandas as pd

frame = pd.read_csv(
    sys.argv[1], sep=" ", skiprows=1, names=["name", "k", "e", "m"], na_filter=False
)
frame = frame.sort_values(["k", "e", "m", "name"], ascending=[False, True, False, True])
sys.stdout.write("\n".join(frame["name"].tolist()) + "\n")
