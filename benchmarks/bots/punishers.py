"""Players who know a bot's habit. Each is plain odds, plus the advice in `games.bots.rungs`.

liars-dice arena benchmarks.bots.punishers:cook cook

The advice is for a duel under the `pirate` preset.
"""

from benchmarks.bots import plain_odds
from games.bots.odds import Spread, spread
from games.bots.position import Position
from games.engine import Bid, MoveDict, View


def deckhand(view: View) -> MoveDict:
    """It takes the same advice as against the Lookout."""
    return lookout(view)


def cook(view: View) -> MoveDict:
    """Bids as many as its own dice make true, whenever it can."""
    hand = Position.of(view).hand
    sure = [bid for bid in _legal_bids(view) if bid.quantity <= hand.count(bid.face)]
    return _move(max(sure, key=lambda bid: bid.quantity)) if sure else plain_odds.play(view)


def lookout(view: View) -> MoveDict:
    """Counts on at least one of each face that the other has bid."""
    position = Position.of(view)
    faces = {made.bid.face for made in position.bids if made.seat != position.seat}
    return plain_odds.play_knowing(view, {face: _with_one(position, face) for face in faces})


def gunner(view: View) -> MoveDict:
    """Jumps to one more 6 than it holds."""
    return _jump_to_sixes(view, Position.of(view).hand.count(6) + 1)


def carpenter(view: View) -> MoveDict:
    """Counts only its own dice towards the other's opening face."""
    position = Position.of(view)
    if not (opening := _their_opening(position)):
        return plain_odds.play(view)
    return _play_by_count(view, opening.face, position.hand.count(opening.face))


def navigator(view: View) -> MoveDict:
    """Adds its own dice to the other's opening, bids that many, and calls any more."""
    position = Position.of(view)
    if not (opening := _their_opening(position)):
        return plain_odds.play(view)
    total = Bid(opening.quantity + position.hand.count(opening.face), opening.face)
    if total in _legal_bids(view):
        return _move(total)
    return _play_by_count(view, total.face, total.quantity)


def bosun(view: View) -> MoveDict:
    """Jumps to one 6, whatever it holds."""
    return _jump_to_sixes(view, 1)


def _jump_to_sixes(view: View, quantity: int) -> MoveDict:
    """Instead of any other raise, unless 6s have been bid. It calls when plain odds would."""
    move, standing = plain_odds.play(view), Position.of(view).standing
    if move["type"] == "liar" or (standing and standing.face == 6):
        return move
    return _move(Bid(quantity, 6))


def _play_by_count(view: View, face: int, count: int) -> MoveDict:
    """Sure of how many of `face` there are, it calls any more."""
    standing = Position.of(view).standing
    if standing and standing.face == face and standing.quantity > count:
        return {"type": "liar"}
    return plain_odds.play_knowing(view, {face: (0.0,) * count + (1.0,)})


def _with_one(position: Position, face: int) -> Spread:
    """The chance of each count, given that the other holds at least one."""
    counts, held = spread(position, face), position.hand.count(face)
    return (0.0,) * (held + 1) + tuple(p / (1 - counts[held]) for p in counts[held + 1 :])


def _their_opening(position: Position) -> Bid | None:
    first = position.bids[0] if position.bids else None
    return first.bid if first and first.seat != position.seat else None


def _legal_bids(view: View) -> list[Bid]:
    assert view["you"]
    moves = view["you"]["moves"]
    return [Bid(move["quantity"], move["face"]) for move in moves if move["type"] == "bid"]


def _move(bid: Bid) -> MoveDict:
    return {"type": "bid", "quantity": bid.quantity, "face": bid.face}
