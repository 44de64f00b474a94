"""Divide points so that the rounded parts still add up."""

from collections.abc import Sequence


def share_out(total: int, weights: Sequence[float]) -> list[int]:
    """Whole parts of `total`, in proportion to the weights. The largest remainders round up."""
    exact = [total * weight / (sum(weights) or 1) for weight in weights]
    parts = [int(share) for share in exact]
    by_remainder = sorted(range(len(parts)), key=lambda index: parts[index] - exact[index])
    for index in by_remainder[: total - sum(parts)]:
        parts[index] += 1
    return parts
