"""What depends on the computer: settings, menu entry, crash log, language, garbage collection."""
