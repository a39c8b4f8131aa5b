"""A round between two players, solved as it is played. docs/captain.md explains the method.

Side 0 is the Captain, and side 1 its opponent. The last axis of an array is usually the hand.
The hunter is an opponent who knows the Captain's strategy. A promise is what each of its hands was
worth to it at the end of a search, which the next search tries not to let it better.
"""
