"""Remakes the manual's pictures from the real window, and the icons for Windows and macOS."""
