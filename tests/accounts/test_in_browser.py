from playwright.sync_api import expect


def test_a_guest_signs_up_makes_a_token_and_deletes_the_account(phone):
    page = phone()
    page.goto("/accounts/guest/?next=/accounts/")
    page.get_by_label("Nickname").fill("Grace")
    page.get_by_role("button", name="Continue").click()
    page.get_by_role("main").get_by_role("link", name="Sign up").click()

    password = page.get_by_label("Password")
    page.get_by_label("Name").fill("Gráinne Ní Mháille")
    password.fill("rum and dice")
    page.get_by_role("button", name="Show").click()
    expect(password).to_have_attribute("type", "text")
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_role("banner")).to_contain_text("Gráinne Ní Mháille")

    page.goto("/accounts/")
    page.get_by_role("button", name="Make token").click()
    expect(page.locator(".secret")).to_contain_text("dice_")
    page.get_by_role("link", name="Back to your account").click()
    page.get_by_role("link", name="Delete my account").click()
    page.get_by_label("Current password").fill("rum and dice")
    page.get_by_role("button", name="Delete my account").click()
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()
