"""What a programmer would write instead. None of them checks its input."""
