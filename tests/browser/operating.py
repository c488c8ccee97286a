"""What an operator does in the admin, and what they see of it."""

from playwright.sync_api import expect

from tests.support.processes import septica

PASSWORD = "a long enough password"


def add_superuser(deployment, name):
    env = {**deployment.env, "DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    septica("createsuperuser", "--noinput", "--username", name, "--email", "", env=env)


def log_in(page, name="maria"):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("button", name="Log out")).to_be_attached()


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=name).first.click()
        page.wait_for_load_state()


def submit(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def sees(page, text):
    """Check that the text is inside the window, without scrolling."""
    expect(page.get_by_text(text).first).to_be_visible()
    page.wait_for_load_state()
    expect(page.get_by_text(text).first).to_be_in_viewport(ratio=0.95)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
