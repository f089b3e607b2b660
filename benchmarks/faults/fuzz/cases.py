"""What every case of fuzzing has: its own chance, its caps and its outcome."""

import random
import re
import sys
from dataclasses import dataclass

import psutil

CPU_CAP_S = 10
MEMORY_CAP_MIB = 512
PATIENCE_S = 30 * CPU_CAP_S  # for a case that waits without working, on however busy a machine
LONGEST_REFUSAL_CHARS = 1500


@dataclass(frozen=True, slots=True)
class Outcome:
    is_taken: bool
    fault: str | None = None  # anything but being taken or clearly refused
    cpu_s: float = 0

    def reported(self, target: str, number: int) -> "Outcome":
        if self.fault:
            print(f"{target}, case {number}: {self.fault}", file=sys.stderr, flush=True)
        return self


def chance_for(seed: int, target: str, number: int) -> random.Random:
    return random.Random(f"{seed}/{target}/{number}")


def cap_memory(process: psutil.Process) -> None:
    cap = process.memory_info().data + MEMORY_CAP_MIB * 2**20
    process.rlimit(psutil.RLIMIT_DATA, (cap, cap))


def cap_cpu(process: psutil.Process) -> None:
    """The system ends the process if it works for over `CPU_CAP_S` from now."""
    process.rlimit(psutil.RLIMIT_CPU, (int(cpu_s(process)) + 1 + CPU_CAP_S, psutil.RLIM_INFINITY))
    process.rlimit(psutil.RLIMIT_CORE, (0, 0))


def cpu_s(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def traceback_in(log: str) -> str | None:
    """Its error, and the last of our own lines that it passed through."""
    if "Traceback" not in log:
        return None
    ours = re.findall(r'/((?:app|call_flows|curriculum|media)/[\w/]+\.py)", line (\d+)', log)
    errors = re.findall(r"(?m)^[\w.]+(?:Error|Exception|Exceeded)\b.{0,80}", log)
    return f"{errors[-1] if errors else 'a traceback'} at {':'.join(ours[-1]) if ours else '?'}"
