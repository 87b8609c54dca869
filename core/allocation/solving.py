"""Runs HiGHS so that Cancel never waits for it."""

import threading
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, NamedTuple

import highspy
import numpy as np
from numpy.typing import NDArray

from core.base.progress import checkpoint

Numbers = NDArray[Any]
_THREADS = ThreadPoolExecutor(4, "solver")
"""A few, as a solver that was cancelled keeps its thread until it next pauses."""
_SECONDS_BETWEEN_CHECKS = 0.05


class Entries(NamedTuple):
    """A sparse matrix: each entry says that an option counts so much under a limit."""

    options: Numbers
    limits: Numbers
    amounts: Numbers


def run_cancellably(solver: highspy.Highs) -> None:
    """Solve on another thread. HiGHS can go seconds between pauses, and Cancel must not wait."""
    is_abandoned = threading.Event()

    def pause(event: Any) -> None:
        event.interrupt(is_abandoned.is_set())

    solver.clearCallbacks()
    for callback in (solver.cbMipInterrupt, solver.cbSimplexInterrupt, solver.cbIpmInterrupt):
        callback.subscribe(pause)
    running = _THREADS.submit(solver.run)
    try:
        while not wait([running], timeout=_SECONDS_BETWEEN_CHECKS).done:
            checkpoint()
    except BaseException:
        is_abandoned.set()
        raise
    running.result()


def choose_cheapest(
    costs: Numbers, entries: Entries, least: Numbers, most: Numbers, *, is_network: bool
) -> NDArray[np.bool_] | None:
    """Which options to take so that every limit holds, checked exactly; None if there is no way.

    This is a 0-1 integer programme. A network flow needs no branch and bound, as every corner of
    its linear programme is whole.
    """
    model = _programme(costs, entries, least, most)
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("mip_rel_gap", 0.0)
    if is_network:
        solver.setOptionValue("solver", "ipm")  # interior point, and then crossover to a corner
    else:
        model.integrality_ = [highspy.HighsVarType.kInteger] * len(costs)
    solver.passModel(model)
    run_cancellably(solver)
    status = solver.getModelStatus()
    if status == highspy.HighsModelStatus.kInfeasible:
        return None
    taken: NDArray[np.bool_] = np.asarray(solver.getSolution().col_value) > 0.5
    used = np.bincount(entries.limits, entries.amounts * taken[entries.options], len(least))
    is_within_limits = ((used >= least) & (used <= most)).all()
    if status != highspy.HighsModelStatus.kOptimal or not is_within_limits:
        raise ArithmeticError(f"the solver gave no usable answer: {status}")
    return taken


def _programme(costs: Numbers, entries: Entries, least: Numbers, most: Numbers) -> highspy.HighsLp:
    """It has a column from 0 to 1 for each option, and a row for each limit."""
    model = highspy.HighsLp()
    model.num_col_ = len(costs)
    model.col_cost_ = costs.astype(float)
    model.col_lower_ = np.zeros(len(costs))
    model.col_upper_ = np.ones(len(costs))
    model.num_row_ = len(least)
    model.row_lower_ = least.astype(float)
    model.row_upper_ = most.astype(float)
    by_option = np.argsort(entries.options, kind="stable")
    starts = np.searchsorted(entries.options[by_option], np.arange(len(costs) + 1))
    model.a_matrix_.start_ = starts.astype(np.int32)
    model.a_matrix_.index_ = entries.limits[by_option].astype(np.int32)
    model.a_matrix_.value_ = entries.amounts[by_option].astype(float)
    return model
