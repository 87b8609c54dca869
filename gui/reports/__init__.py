"""PDF and printing, which need Qt."""
