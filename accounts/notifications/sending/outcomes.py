from enum import Enum, auto


class Outcome(Enum):
    SENT = auto()
    LATER = auto()  # It certainly was not delivered, and another try may work.
    FAILED = auto()  # It was refused for good, or may have been delivered. It is not tried again.
    GONE = auto()  # The browser has ended its subscription.
