import errno
import os
import stat
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="does not apply to Windows")
ROSTER, RULES = "name,s\nAda,1\n", "order = ['s desc']"


@pytest.fixture
def shared():
    groups = [4321] if os.geteuid() == 0 else set(os.getgroups()) - {os.getegid()}
    if not groups:
        pytest.skip("does not apply to a user who is in only one group")
    path = Path("work.cutline")
    path.write_text("old")
    os.chown(path, -1, min(groups))
    path.chmod(0o660)
    return path


def test_a_shared_file_keeps_its_group_and_mode(rank, shared):
    group = shared.stat().st_gid
    assert rank(ROSTER, RULES, "-o", shared).code == 0
    assert shared.read_bytes().startswith(b"PK")
    assert (shared.stat().st_gid, stat.S_IMODE(shared.stat().st_mode)) == (group, 0o660)


def test_it_is_still_saved_where_the_group_cannot_be_kept(rank, shared, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EPERM, "")

    monkeypatch.setattr(os, "chown", refuse)
    assert rank(ROSTER, RULES, "-o", shared).code == 0
    assert shared.read_bytes().startswith(b"PK") and stat.S_IMODE(shared.stat().st_mode) == 0o660
