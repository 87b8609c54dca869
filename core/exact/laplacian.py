"""Solves the equations of a connected graph's Laplacian, and rounds the exact solution.

The method is iterative refinement with exact residuals. Floats only propose each correction, and
integers then bound how far the solution can still be. It stops once all that lies within the bound
rounds alike, so the result is the one that elimination in fractions would give, on any computer.
"""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from core.base.progress import checkpoint
from core.exact.ints import Ints, whole
from core.exact.ratio import Ratio

Integers = NDArray[np.object_]
"""An array of Python's integers, which cannot overflow."""

_BITS_A_STEP = 40
"""How much finer each step is. More than floats can deliver would only lengthen the integers."""
_FLOAT_BITS = 52


def _approximations(matrix: Integers, totals: Integers) -> Iterator[tuple[Integers, int, int]]:
    """Ever closer solutions: numerators, their denominator, and the most that one is off by.

    The matrix is a Laplacian without one node. An entry of its inverse is at most the resistance
    of a path to that node, and so at most the number of nodes, as no edge weighs less than 1.
    """
    largest = matrix.max()
    as_floats = (matrix / largest).astype(float)
    numerators = totals * 0
    denominator = 1
    residuals = totals
    while True:
        checkpoint()
        yield numerators, denominator, len(totals) * abs(residuals).sum()
        worst = abs(residuals).max()
        proposed = np.linalg.solve(as_floats, (residuals / worst).astype(float))
        digits = np.array([int(value * 2**_FLOAT_BITS) for value in proposed], dtype=object)
        corrections = (digits * worst << _BITS_A_STEP) // (largest << _FLOAT_BITS)
        numerators = (numerators << _BITS_A_STEP) + corrections
        denominator <<= _BITS_A_STEP
        residuals = (residuals << _BITS_A_STEP) - matrix.dot(corrections)


def _rounded(numerators: Integers, denominator: int, decimals: int) -> list[Fraction]:
    values = Ratio(Ints.of(numerators.tolist()), whole(denominator)).rounded(decimals)
    return [value or Fraction(0) for value in values.fractions()]


def centred_solution(
    laplacian: Integers, totals: Sequence[int], unit: int, weights: Sequence[int], decimals: int
) -> list[Fraction]:
    """The x for which `laplacian` times x is `totals / unit`, and whose weighted sum is 0.

    The graph must be connected, and the totals must add up to 0. Halves round away from zero.
    """
    if len(totals) == 1:
        return [Fraction(0)]
    matrix = laplacian[:-1, :-1]
    whole_weight = sum(weights)
    # By Hadamard's inequality, the solution's denominator is at most the diagonal's product. So a
    # value this near to a half, in units of the last decimal, can only be that half itself.
    finest = 2 * math.prod(matrix.diagonal()) * whole_weight * unit * 10**decimals
    approximations = _approximations(matrix, np.array(totals[:-1], dtype=object))
    while True:
        numerators, denominator, error = next(approximations)
        solution = np.append(numerators, 0)
        centred = solution * whole_weight - solution.dot(np.array(weights, dtype=object))
        reach = 2 * error * whole_weight
        denominator *= whole_weight * unit
        lowest = _rounded(centred - reach, denominator, decimals)
        highest = _rounded(centred + reach, denominator, decimals)
        if lowest == highest or 2 * reach * finest < denominator:
            return [max(ends, key=abs) for ends in zip(lowest, highest, strict=True)]
