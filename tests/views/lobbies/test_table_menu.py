import re

import pytest

from accounts.models import User


@pytest.mark.parametrize("is_guest", [True, False])
def test_a_guest_can_switch_browser_from_the_tables_menu(sit_down, person, client_of, is_guest):
    path = sit_down().lobby.get_absolute_url()
    mary = User.objects.create_guest("Mary") if is_guest else person("mary")
    page = client_of(mary).get(path).text
    menu = re.search(r'<dialog id="table_options".*?</dialog>', page, re.S)[0]
    assert (f'href="/accounts/transfer/?next={path}"' in menu) == is_guest
