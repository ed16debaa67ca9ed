"""The rows of the benchmark's table, which prints as Markdown."""

from typing import NamedTuple

HEADER = "| Work | Target | Measured | Result |\n|---|---|---|---|"


class Row(NamedTuple):
    work: str
    target: str
    measured: str
    met: bool | None  # None: there is no verdict, and `measured` says why

    def __str__(self):
        result = {True: "met", False: "MISSED", None: "-"}[self.met]
        return f"| {self.work} | {self.target} | {self.measured} | {result} |"


def duration(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.1f} s"


def under_seconds(work, limit, seconds, detail=""):
    measured = f"{duration(seconds)} ({detail})" if detail else duration(seconds)
    return Row(work, f"under {duration(limit)}", measured, seconds < limit)


def under_megabytes(work, limit, megabytes):
    if megabytes is None:
        return Row(work, f"under {limit} MB", "this system does not report peak memory", None)
    return Row(work, f"under {limit} MB", f"{megabytes:.0f} MB", megabytes < limit)


def faster_than_peer(work, times, seconds, peer):
    """A peer that was stopped at its cap gives a lower bound, which can meet but never miss."""
    ratio, over = peer.seconds / seconds, "over " if peer.capped else ""
    measured = (
        f"{over}{ratio:,.0f} times: {duration(seconds)} "
        f"against {over}{duration(peer.seconds)} ({peer.setting})"
    )
    met = None if peer.capped and ratio < times else ratio >= times
    return Row(work, f"{times} times faster than the peer", measured, met)
