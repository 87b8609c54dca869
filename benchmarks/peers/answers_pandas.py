"""The marking of `benchmarks.answer_keys`. Answers are read as categories and compared as codes."""

import sys
from collections import defaultdict

import numpy as np
import pandas as pd

types = defaultdict(lambda: "category", id="str")
frame = pd.read_csv(sys.argv[1], dtype=types, keep_default_na=False, na_values=[""])
codes = np.stack([frame[name].cat.codes.to_numpy() for name in frame.columns[1:]])
key = codes[:, :1]
answers = codes[:, 1:]
marks = 5 * (answers == key).sum(axis=0) - (answers >= 0).sum(axis=0)
result = pd.DataFrame({"id": frame["id"].to_numpy()[1:], "marks": marks})
result.insert(1, "rank", result["marks"].rank(method="min", ascending=False).astype(int))
result.sort_values("rank", kind="stable").to_csv(sys.stdout, header=False, index=False)
