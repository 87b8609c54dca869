"""The parts of the web page, which `writers.html` puts together."""
