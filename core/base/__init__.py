"""What every other folder uses: messages, problems, progress, limits, safe writing, the cache."""
