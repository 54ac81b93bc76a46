"""What other programs cost. Time is processor time, which a busy machine disturbs less than the clock."""
import resource
import subprocess
from collections.abc import Callable


def children_ms() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (usage.ru_utime + usage.ru_stime) * 1000


def best_ms(action: Callable[[], object], times: int) -> float:
    def once() -> float:
        start = children_ms()
        action()
        return children_ms() - start
    return min(once() for _ in range(times))


def peak_kb(command: list[str]) -> float:
    """Through time(1), because a child of Python starts with Python's own peak."""
    done = subprocess.run(["/usr/bin/time", "-f%M", *command], check=True, capture_output=True, text=True)
    return float(done.stderr.split()[-1])
