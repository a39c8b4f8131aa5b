"""Real sites to test and measure. Only `fixtures` and `browsers` need pytest."""
