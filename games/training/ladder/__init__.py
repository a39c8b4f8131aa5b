"""The ladder: eight bots to beat in turn, and a rating against them."""
