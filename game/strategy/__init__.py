"""Exact odds, and the chart, bots, coach and simulator that are built on them."""

import os

# The solver's matrices are small: a pool of BLAS threads would only spin and take memory.
# NumPy reads these when it is first imported, which is why they are set here.
for _variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_variable, "1")
