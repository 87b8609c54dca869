"""The protocol and the notice board's list, on paper."""
