"""A second dice checker, which follows docs/dice.md and uses no code of the project."""

import hashlib
import hmac


def sha256(text):
    return hashlib.sha256(text.encode("ascii")).hexdigest()


def deal(seed, round_number, trail, faces, wanted):
    dice, block = [], 0
    while len(dice) < wanted:
        message = f"{round_number} {trail} {block}".encode("ascii")
        for byte in hmac.new(seed.encode("ascii"), message, hashlib.sha256).digest():
            if byte < (256 // faces) * faces:
                dice.append(1 + byte % faces)
        block += 1
    return dice[:wanted]


def first_wrong_roll(record):
    """Its index in the log, or None if every roll is as the seed gives it."""
    assert sha256(record["seed"]) == record["seal"]
    trail, round_number = "0" * 64, 0
    for index, entry in enumerate(record["log"]):
        if entry["type"] == "roll":
            round_number += 1
            shown = [die for hand in entry["hands"] for die in hand]
            faces = record["rules"].get("faces", 6)
            if shown != deal(record["seed"], round_number, trail, faces, len(shown)):
                return index
        elif entry["type"] == "bid":
            trail = sha256(f"{trail} bid {entry['seat']} {entry['quantity']} {entry['face']}")
        elif entry["type"] != "time":
            trail = sha256(f"{trail} {entry['type']} {entry['seat']}")
    return None
