import pytest

from tests.core.adopting.adopted import Adopted, sheet


@pytest.fixture
def adopted(tmp_path):
    """Adopts a sheet of these columns. `scale` is a second sheet, called Scale."""

    def run(columns, scale=None, choices=None):
        rows = sheet(columns) if isinstance(columns, dict) else columns
        sheets = {"Marks": rows, "Scale": scale} if scale else {"Marks": rows}
        return Adopted(tmp_path / "in.xlsx", sheets, choices, sheets_named=("Marks",))

    return run
