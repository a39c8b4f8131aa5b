import re

import pytest


@pytest.mark.parametrize("is_guest", [True, False])
def test_a_guest_can_switch_browser_from_the_tables_menu(sit_down, person, client_of, is_guest):
    path = sit_down().lobby.get_absolute_url()
    jack = person("jack", is_guest=is_guest, nickname="Jack" if is_guest else "")
    page = client_of(jack).get(path).text
    menu = re.search(r'<dialog id="table_options".*?</dialog>', page, re.S)[0]
    assert (f'href="/accounts/transfer/?next={path}"' in menu) == is_guest
