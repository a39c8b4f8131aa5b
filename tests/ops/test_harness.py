import asyncio

import httpx
import pytest
from django.contrib.auth import get_user_model
from playwright.sync_api import expect

from tests.harness.processes import free_port, wait_until


def test_no_port_is_given_out_twice():
    assert len({free_port() for _ in range(1000)}) == 1000


def test_a_page_can_start_logged_in(site, desktop):
    site.cookies("quartermaster", is_staff=True, is_superuser=True)
    page = desktop("quartermaster")
    page.goto("/admin/")
    expect(page.locator("#user-tools")).to_contain_text("quartermaster")


@pytest.mark.django_db
def test_the_orm_works_after_a_browser_test():
    assert not get_user_model().objects.exists()


async def test_asyncio_works_after_a_browser_test():
    assert await asyncio.sleep(0, "awake") == "awake"


def test_a_session_is_good_on_every_web_process(production_site):
    cookies = production_site.cookies("quartermaster", is_staff=True, is_superuser=True)
    for web in production_site.webs:
        assert httpx.get(f"{web.url}/admin/", cookies=cookies).status_code == 200


def test_a_page_has_no_roles_until_its_styles_say_what_is_hidden(phone):
    page, held = phone(), []
    page.route("**/css/page.*", lambda route: held.append(route))
    page.goto("/rules/", wait_until="commit")
    wait_until(lambda: page.locator(".skip-link").count() and held)
    assert page.get_by_role("link").count() == 0
    held[0].continue_()
    page.get_by_role("heading", level=1).wait_for()
