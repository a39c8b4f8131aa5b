"""Every write. An action between two people first locks both their rows.

A closing account or a guest's login holds only one of the two, which keeps such actions waiting.
"""
