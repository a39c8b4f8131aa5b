"""Benchmarks that start real servers and put load on them. docs/performance.md has the figures."""
