import pytest

from accounts.models import User
from games.selectors.sql import id_list


@pytest.mark.parametrize("strangers", [0, 100_000])
def test_any_number_of_ids_is_one_parameter(person, strangers):
    anne, _ = person("anne"), person("jack")
    nobody = range(2**40, 2**40 + strangers)
    found = User.objects.filter(pk__in=id_list([anne.pk, *nobody]))
    assert list(found) == [anne]
    assert len(found.query.sql_with_params()[1]) == 1
    assert not User.objects.filter(pk__in=id_list(nobody))
