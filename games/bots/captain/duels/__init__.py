"""A round between two players, solved as it is played. docs/captain.md explains the method.

Side 0 is the Captain, and side 1 its opponent. The last axis of an array is usually the hand.
"""
