"""Queues and plays one game: python examples/bot.py http://localhost:8000 TOKEN [RULESET]

With --tournament CODE in place of a ruleset, it enters that tournament and plays it through.
"""

import json
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

if len(sys.argv) < 3 or "://" not in sys.argv[1]:
    sys.exit(__doc__)
SITE, TOKEN, RULESET = [*sys.argv, "pirate"][1:4]


def call(path, body=None):
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    try:
        return json.load(urlopen(Request(f"{SITE.rstrip('/')}/api/v1{path}", data, headers)))
    except HTTPError as error:
        if "Retry-After" in error.headers and error.code == 503:
            time.sleep(int(error.headers["Retry-After"]))
            return call(path, body)
        refusal = json.load(error)
        if refusal["error"] == "stale_version":
            return call(path.removesuffix("/moves"))
        sys.exit(refusal["message"])
    except OSError as error:
        sys.exit(f"Cannot reach {SITE}: {error}")


def choose(view):
    """The lowest bid that it expects to be true, or else a call."""
    hand, moves = view["you"]["hand"], view["you"]["moves"]
    share = (sum(seat["dice"] for seat in view["seats"]) - len(hand)) / view["rules"]["faces"]
    safe = [m for m in moves if "face" in m and m["quantity"] <= hand.count(m["face"]) + share]
    return (safe or [m for m in moves if m["type"] == "liar"] or moves)[0]


def play(game):
    view = call(game)
    while view["status"] == "running":
        if view["you"]["moves"]:
            view = call(f"{game}/moves", choose(view) | {"version": view["version"]})
        else:
            view = call(f"{game}?after={view['version']}")
    print(f"Place {view['seats'][view['you']['seat']]['place']}. Replay: {SITE.rstrip('/')}{game}/")


if RULESET == "--tournament":
    tournament = call(f"/tournaments/{sys.argv[-1]}/join", {})
    while tournament["status"] in ("open", "running"):
        if tournament["game"]:
            play(f"/games/{tournament['game']}")
        time.sleep(2)
        tournament = call(f"/tournaments/{tournament['code']}")
else:
    ticket = call("/queue", {"ruleset": RULESET, "size": 2})
    print("Waiting for another program to queue.", file=sys.stderr)
    while ticket["waiting"]:
        time.sleep(1)
        ticket = call("/queue")
    play(f"/games/{ticket['game']}")
