"""Files that ship with Cutline: built-in rules, samples, icons and translations."""

from pathlib import Path

APP_ID = "org.cutline.Cutline"
ROOT = Path(__file__).parent


def manual_folder() -> Path:
    """The pages of `docs/`, which a wheel or a bundle carries as `resources/manual`."""
    packed = ROOT / "manual"
    return packed if packed.is_dir() else ROOT.parent / "docs"
