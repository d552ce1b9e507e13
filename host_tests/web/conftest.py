import pytest
from playwright.sync_api import sync_playwright

from pico_snake.cli import main


@pytest.fixture(scope="session")
def page_file(program, tmp_path_factory):
    program("npm")
    path = tmp_path_factory.mktemp("web") / "snake.html"
    assert main(["web", str(path)]) == 0
    return path


@pytest.fixture(scope="module")
def chromium(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        # No page lives long enough to gain from optimising its WebAssembly.
        yield playwright.chromium.launch(executable_path=path, args=["--js-flags=--liftoff-only"])


@pytest.fixture
def visit(chromium, page_file):
    contexts, faults = [], []

    def open_page(link="", before="", beside=None, site="", **device):
        """`beside` is another tab of the same browser. A `site` is served from memory."""
        if not beside:
            contexts.append(chromium.new_context(offline=True, **device))
            contexts[-1].clock.install(time=0)
            contexts[-1].clock.pause_at(1000)
        page = (beside.context if beside else contexts[-1]).new_page()
        if site:
            page.route(site, lambda route: route.fulfill(path=page_file))
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda request: request.is_navigation_request() or faults.append(request.url)
        )
        page.add_init_script(before)
        page.goto((site or page_file.as_uri()) + link)
        page.wait_for_selector("body[data-ready]")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
