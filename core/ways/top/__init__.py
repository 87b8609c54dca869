"""Teams filled from the top of the ranking, within their quotas."""
