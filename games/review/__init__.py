"""Odds and judgements on a game, from where each player sat. docs/review.md defines them."""
