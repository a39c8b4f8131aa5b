from pydantic import TypeAdapter

from games.selectors.home import Home, load_home


def test_the_lists_come_through_an_event_unchanged(gather, sit_down):
    gather("anne", bots=["bosun"])
    sit_down("jack", "mary", dice=1)
    home, adapter = load_home(), TypeAdapter(Home)
    arrived = adapter.validate_python(adapter.dump_python(home, mode="json"))
    assert all(home)
    assert arrived == home
    assert repr(arrived) == repr(home)
