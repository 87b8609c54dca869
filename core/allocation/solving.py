"""Runs HiGHS so that Cancel never waits for it."""

import threading
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

import highspy
import numpy as np
from numpy.typing import NDArray

from core.base.progress import checkpoint

Numbers = NDArray[Any]
_THREADS = ThreadPoolExecutor(4, "solver")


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
        while not wait([running], timeout=0.05).done:
            checkpoint()
    except BaseException:
        is_abandoned.set()
        raise
    running.result()


def choose_cheapest(
    costs: Numbers,
    entries: tuple[Numbers, Numbers, Numbers],
    limits: tuple[Numbers, Numbers],
    *,
    is_network: bool,
) -> NDArray[np.bool_] | None:
    """Which options to take so that every limit holds, checked exactly; None if there is no way.

    `entries` are the options, the limits that they count under, and how much. `limits` are the
    least and the most. A network needs no search, as its corners are all whole.
    """
    order = np.argsort(entries[0], kind="stable")
    options, rows, amounts = (part[order] for part in entries)
    model = highspy.HighsLp()
    model.num_col_, model.num_row_ = len(costs), len(limits[0])
    model.col_cost_ = costs.astype(float)
    model.col_lower_, model.col_upper_ = np.zeros(len(costs)), np.ones(len(costs))
    model.row_lower_, model.row_upper_ = (limit.astype(float) for limit in limits)
    model.a_matrix_.start_ = np.searchsorted(options, np.arange(len(costs) + 1)).astype(np.int32)
    model.a_matrix_.index_, model.a_matrix_.value_ = rows.astype(np.int32), amounts.astype(float)
    if not is_network:
        model.integrality_ = [highspy.HighsVarType.kInteger] * len(costs)
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("mip_rel_gap", 0.0)
    if is_network:
        solver.setOptionValue("solver", "ipm")
    solver.passModel(model)
    run_cancellably(solver)
    status = solver.getModelStatus()
    if status == highspy.HighsModelStatus.kInfeasible:
        return None
    taken: NDArray[np.bool_] = np.asarray(solver.getSolution().col_value) > 0.5
    used = np.bincount(rows, amounts * taken[options], len(limits[0]))
    if (
        status != highspy.HighsModelStatus.kOptimal
        or ((used < limits[0]) | (used > limits[1])).any()
    ):
        raise ArithmeticError(f"the solver gave no usable answer: {status}")
    return taken
