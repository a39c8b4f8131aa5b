import pytest

from tests.tournaments.evening import Evening


@pytest.fixture
def organise(rulesets, person):
    """An open tournament of Olive's, which these people have joined. A number makes that many."""

    def organise(*names, ruleset="pirate", **options):
        if names and isinstance(names[0], int):
            names = [f"player{n}" for n in range(names[0])]
        players = [person(name) if isinstance(name, str) else name for name in names]
        return Evening.open(person("olive"), rulesets[ruleset], players, **options)

    return organise
