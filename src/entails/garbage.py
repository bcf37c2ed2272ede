"""Python's collector, set for the processes that are our own: a command, and a worker."""

import atexit
import gc


def collect_less_often() -> None:
    """Loading the parser and the rules makes many objects and frees few.

    With the usual thresholds the collector walks through them all several times, and again at exit.
    """
    gc.set_threshold(20_000, 4, 4)
    atexit.register(gc.freeze)
