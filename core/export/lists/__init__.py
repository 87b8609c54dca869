"""The parts of a protocol and of a web page. Each is made from a `Disclosure`."""
