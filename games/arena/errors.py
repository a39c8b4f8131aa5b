class ArenaError(Exception):
    """Why a match cannot start or go on, in words for whoever asked for it."""
