import argparse
import traceback
from collections import Counter

from tools.fuzz import KINDS
from tools.fuzz.runner import fuzz


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.fuzz",
        description="Try random bad input on the game. Set TMPDIR to a RAM disk to spare a real one.",
    )
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("count", type=int, help="how many inputs to try")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    places: Counter[str] = Counter()
    for fault in fuzz(options.kind, options.count, options.seed):
        places[fault.place] += 1
        if places[fault.place] == 1:
            print(f"Repeat with: {parser.prog} {options.kind} {fault.trial} --seed {fault.seed}")
            print(*(f"  {text[:300]}" for text in fault.inputs), sep="\n")
            print("".join(traceback.format_exception(fault.error)), flush=True)
    for place, times in places.most_common():
        print(f"{times:>6} of {place}")
    print(f"{options.kind}: {places.total()} faults in {options.count:,} inputs")
    return 1 if places else 0


if __name__ == "__main__":
    raise SystemExit(main())
