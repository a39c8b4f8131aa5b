"""Who has answered, and who is still there."""

from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone

from games.models import Game, Member, Seat, Ticket
from games.models.lobby import AWAY_AFTER
from games.selectors.blocks import kept_apart_among
from games.selectors.live_games import live_seats, on_the_clock
from games.selectors.names import names_of
from games.social.rematches.models import Answer, Rematch
from games.social.rematches.offer import Offer, Player, Stance, lifetime, most_declines

# A program has no page, so it must call every 30 seconds. Its calls are stamped only every five.
PROGRAM_AWAY_AFTER = timedelta(seconds=35)
SOCKET_LINGERS = timedelta(seconds=1)  # A page's socket can be stamped just after it has closed.


def load_offer(game: Game) -> Offer:
    """In a fixed number of queries. Once the rematch has started, only the answers matter."""
    rematch = Rematch.objects.filter(game=game).first() or Rematch()
    next_game_id = rematch.next_game_id
    seats = list(game.seats.select_related("user").defer("tells"))
    answers = {answer.seat_id: answer for answer in Answer.objects.filter(rematch=game.pk)}
    user_ids = [seat.user_id for seat in seats if seat.user_id]
    members = {m.user_id: m for m in Member.objects.filter(lobby__game=game, user__in=user_ids)}
    matching = set() if game.clock.slow else _in_matchmaking(user_ids)
    playing = set() if game.clock.slow else on_the_clock(user_ids)
    apart = {} if next_game_id else kept_apart_among(user_ids)

    def player(user_id: int, seat: Seat, name: str) -> Player:
        member, answer = members.get(user_id), answers.get(seat.pk)
        busy = user_id in playing and not _by_token(seat, answer)
        elsewhere = busy or (user_id, seat.program) in matching
        where = _whereabouts(game, seat, member, answer, elsewhere)
        played = next_game_id and answer and answer.choice == Answer.Choice.AGREED
        return Player(
            user_id=user_id,
            name=name,
            seat=seat,
            member=member,
            answer=answer,
            whereabouts=where,
            stance=Stance.AGREED if played else _stance(game, answer, where),
            in_sight=game.clock.slow or _in_sight(seat, member, answer),
            apart_from=apart.get(user_id, frozenset()),
            done=rematch.declines.get(str(seat.number), 0) >= most_declines(game),
        )

    now = timezone.now()
    named = zip(seats, names_of(seats), strict=True)
    players = [player(seat.user_id, seat, name) for seat, name in named if seat.user_id]
    players.sort(key=lambda one: (one.answer.at, one.answer.pk) if one.answer else (now, 0))
    return Offer(game, tuple(players), next_game_id)


def _stance(game: Game, answer: Answer | None, whereabouts: Stance) -> Stance:
    if answer is None or answer.choice == Answer.Choice.LAPSED:
        return whereabouts
    if answer.choice != Answer.Choice.AGREED:
        return Stance(answer.choice)
    stands = whereabouts == Stance.UNDECIDED and timezone.now() < answer.at + lifetime(game)
    return Stance.AGREED if stands else whereabouts


def _whereabouts(
    game: Game, seat: Seat, member: Member | None, answer: Answer | None, elsewhere: bool
) -> Stance:
    if member is None:
        return Stance.LEFT
    if game.clock.slow:
        return Stance.UNDECIDED
    if elsewhere:
        return Stance.ELSEWHERE
    # A person's mark, unlike the time since they were seen, allows for an outage.
    by_token = _by_token(seat, answer)
    unseen = not _seen_lately(member, by_token) and (member.away or by_token)
    # Someone who let the clock run out may have left the page open, and must hold nobody up.
    return Stance.AWAY if unseen or (seat.deserted and not answer) else Stance.UNDECIDED


def _in_sight(seat: Seat, member: Member | None, answer: Answer | None) -> bool:
    if member is None or not _seen_lately(member, _by_token(seat, answer)):
        return False
    closed_at = answer.page_closed_at if answer else None
    return closed_at is None or member.seen_at > closed_at + SOCKET_LINGERS


def _by_token(seat: Seat, answer: Answer | None) -> bool:
    """A token can also agree for a seat that a person played."""
    return seat.program or bool(answer and answer.by_token)


def _seen_lately(member: Member, by_token: bool) -> bool:
    return timezone.now() - member.seen_at < (PROGRAM_AWAY_AFTER if by_token else AWAY_AFTER)


def _in_matchmaking(user_ids: Collection[int]) -> set[tuple[int | None, bool]]:
    """Who is queueing, or holds dice in a quick match, and whether that is their program."""
    queueing = Ticket.objects.waiting().filter(user__in=user_ids).values_list("user", "program")
    matched = [seat for seat in live_seats(user_ids) if seat.game.traits.from_queue]
    return {*queueing, *((seat.user_id, seat.program) for seat in matched)}
