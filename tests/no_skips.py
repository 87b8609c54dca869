"""A pytest plugin that turns a skip into a failure, so that CI cannot pass for lack of a tool.

`.ci/run` loads it with `-p tests.no_skips`. A test that no installing could make run on this
computer may still skip, with a reason that begins "does not apply".
"""

import pytest


def _fail_if_skipped(report):
    if report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2].removeprefix("Skipped: ")
        if not reason.startswith("does not apply"):
            report.outcome = "failed"
            report.longrepr = f"This test may not be skipped here: {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
