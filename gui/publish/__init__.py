"""The Publish dialog, its preview, and PDF and printing, which need Qt."""
