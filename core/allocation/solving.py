"""Runs HiGHS within the limit of `effort`, and so that Cancel never waits for it."""

import hashlib
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, NamedTuple

import highspy
import numpy as np
from numpy.typing import NDArray

from core.allocation.effort import Effort, current_effort

Numbers = NDArray[Any]
_THREADS = ThreadPoolExecutor(4, "solver")
"""A few, as a solver that was cancelled keeps its thread until it next pauses."""
_SECONDS_BETWEEN_CHECKS = 0.05
_QUICK_ITERATIONS = 300
_Status = highspy.HighsModelStatus

# What a run counts as, beside its simplex iterations. These make all steps take about as long.
_STEPS_TO_START = 20
_ENTRIES_SET_UP_IN_A_STEP = 10
_ENTRIES_A_STEP_OF_A_NODE = 20
_MOST_STEPS_A_NODE = 1_000


class Entries(NamedTuple):
    """A sparse matrix: each entry says that an option counts so much under a limit."""

    options: Numbers
    limits: Numbers
    amounts: Numbers


def digest(*tables: Numbers) -> bytes:
    """What tells one question from another, for `Effort.answer`."""
    summary = hashlib.sha256()
    for table in tables:
        summary.update(f"{table.dtype}{table.shape}".encode())
        summary.update(table.tobytes())
    return summary.digest()


def run_within_limit(solver: highspy.Highs, effort: Effort) -> None:
    """Solve a new programme to the end, or raise `TooHard`."""
    entries = solver.getNumNz()
    effort.spend(_STEPS_TO_START + entries // _ENTRIES_SET_UP_IN_A_STEP)
    steps_a_node = min(1 + entries // _ENTRIES_A_STEP_OF_A_NODE, _MOST_STEPS_A_NODE)
    solver.setOptionValue("mip_max_nodes", 1 + effort.steps_left // steps_a_node)
    _run_cancellably(solver, effort, steps_a_node)
    counts = solver.getInfo()
    effort.spend(max(counts.simplex_iteration_count, counts.mip_node_count * steps_a_node, 0))
    if solver.getModelStatus() == _Status.kSolutionLimit:  # it stopped at `mip_max_nodes`
        effort.spend(effort.steps_left + 1)


def rerun_within_limit(solver: highspy.Highs, effort: Effort) -> None:
    """Solve a linear programme from its last answer, or raise `TooHard`.

    That is mostly so soon done that another thread would only slow it.
    """
    began = time.thread_time()
    solver.setOptionValue("simplex_iteration_limit", _QUICK_ITERATIONS)
    solver.run()
    effort.spend(1 + solver.getInfo().simplex_iteration_count, time.thread_time() - began)
    if solver.getModelStatus() == _Status.kIterationLimit:
        solver.setOptionValue("simplex_iteration_limit", effort.steps_left + 1)
        _run_cancellably(solver, effort, 0)
        effort.spend(solver.getInfo().simplex_iteration_count)


def _run_cancellably(solver: highspy.Highs, effort: Effort, steps_a_node: int) -> None:
    """Solve on another thread. HiGHS can go seconds between pauses, and Cancel must not wait."""
    is_abandoned = threading.Event()
    nodes = 0

    def pause(event: Any) -> None:
        event.interrupt(is_abandoned.is_set())

    def pause_in_branching(event: Any) -> None:
        nonlocal nodes
        nodes = event.data_out.mip_node_count
        pause(event)

    solver.cbMipInterrupt.subscribe(pause_in_branching)
    solver.cbSimplexInterrupt.subscribe(pause)
    solver.cbIpmInterrupt.subscribe(pause)
    running = _THREADS.submit(solver.run)
    try:
        # Only the processor's time counts, as the computer may be busy or asleep.
        computed = time.process_time()
        while not wait([running], timeout=_SECONDS_BETWEEN_CHECKS).done:
            before, computed = computed, time.process_time()
            seconds = min(computed - before, _SECONDS_BETWEEN_CHECKS)
            effort.spend(seconds=seconds, under_way=nodes * steps_a_node)
    except BaseException:
        is_abandoned.set()
        running.cancel()
        raise
    running.result()
    solver.clearCallbacks()


def choose_cheapest(
    costs: Numbers, entries: Entries, least: Numbers, most: Numbers, *, is_network: bool
) -> NDArray[np.bool_] | None:
    """Which options to take so that every limit holds, checked exactly; None if there is no way.

    This is a 0-1 integer programme. A network flow needs no branch and bound, as every corner of
    its linear programme is whole. Past the evaluation's limit it raises `TooHard`, which
    `allocate` reports.
    """
    effort = current_effort()
    question = digest(costs, *entries, least, most, np.array(is_network))
    taken = effort.answer(
        question, lambda: _cheapest(costs, entries, least, most, is_network, effort)
    )
    return None if taken is None else np.unpackbits(taken, count=len(costs)).astype(bool)


def _cheapest(
    costs: Numbers,
    entries: Entries,
    least: Numbers,
    most: Numbers,
    is_network: bool,
    effort: Effort,
) -> Numbers | None:
    """A bit for each option, as many answers are kept."""
    model = linear_programme(costs, entries, least, most)
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("mip_rel_gap", 0.0)
    if is_network:
        solver.setOptionValue("solver", "ipm")  # interior point, and then crossover to a corner
    else:
        model.integrality_ = [highspy.HighsVarType.kInteger] * len(costs)
    solver.passModel(model)
    run_within_limit(solver, effort)
    status = solver.getModelStatus()
    if status == _Status.kInfeasible:
        return None
    taken: NDArray[np.bool_] = np.asarray(solver.getSolution().col_value) > 0.5
    used = np.bincount(entries.limits, entries.amounts * taken[entries.options], len(least))
    is_within_limits = ((used >= least) & (used <= most)).all()
    if status != _Status.kOptimal or not is_within_limits:
        raise ArithmeticError(f"the solver gave no usable answer: {status}")
    return np.packbits(taken)


def linear_programme(
    costs: Numbers, entries: Entries, least: Numbers, most: Numbers
) -> highspy.HighsLp:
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
