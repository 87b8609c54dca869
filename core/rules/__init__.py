"""The rule model, its TOML form and the formula language."""
