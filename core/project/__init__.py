"""The user's work: tables, rules, edits, decisions and the log, and the file that stores it."""
