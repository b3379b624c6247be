"""Exact odds and advice, from the fight's own rules. Imported only at need, as numpy is slow to load."""

import os

# The tables are small, and on a busy machine numpy's threads make them ten times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
