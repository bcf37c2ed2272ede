"""The time and the peak memory of a command, and the time of a call."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ENTAILS = (sys.executable, "-m", "entails")


@dataclass(frozen=True)
class Cost:
    seconds: float
    cores: float  # that were busy, on average
    megabytes: float  # never less than the caller had when it started the command

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cores:.1f} cores, {self.megabytes:,.0f} MB"


def seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def run(*command: str | Path) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode > 1:  # 1 is a gate that failed
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(seconds, (usage.ru_utime + usage.ru_stime) / seconds, usage.ru_maxrss / 1024)
