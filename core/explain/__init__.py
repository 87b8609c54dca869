"""Says why candidates are placed as they are, from the record that the engine kept."""
