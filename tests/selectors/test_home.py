from games.selectors.home import HOME, load_home


def test_the_lists_come_through_an_event_unchanged(gather, sit_down):
    gather("anne", bots=["bosun"])
    sit_down("jack", "mary", dice=1)
    home = load_home()
    arrived = HOME.validate_json(HOME.dump_json(home))
    assert all(home)
    assert arrived == home
    assert repr(arrived) == repr(home)
