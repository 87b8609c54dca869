"""The rule model, its TOML, edits that keep comments, and the gallery."""
