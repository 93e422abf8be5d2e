"""This process's memory, as Linux reports it."""

import re
from pathlib import Path

MEMORY_TARGET = "under 220 MB"
STATUS = Path("/proc/self/status")


def megabytes(field: str) -> float:
    """`VmRSS` is the resident size and `VmHWM` its peak. Other systems give 0."""
    if not STATUS.exists():
        return 0
    return int(re.findall(rf"{field}:\s*(\d+)", STATUS.read_text(encoding="utf-8"))[0]) / 1024
