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


def new_tab(chromium, **device):
    context = chromium.new_context(offline=True, **device)
    context.clock.install(time=0)
    context.clock.pause_at(1000)
    return context.new_page()


@pytest.fixture(scope="module")
def usual_tab(chromium):
    """Tests that need nothing special take turns with one tab, which loads twice as fast."""
    return new_tab(chromium)


@pytest.fixture
def visit(chromium, usual_tab, page_file, tmp_path):
    pages, faults = [], []

    def note_error(error):
        faults.append(error)

    def note_request(request):
        if not request.is_navigation_request():
            faults.append(request.url)

    def open_page(link="", before="", beside=None, site="", **device):
        """`beside` is another tab of the same browser. A `site` is served from memory."""
        if beside:
            page = beside.context.new_page()
        elif before or site or device or usual_tab in pages:
            page = new_tab(chromium, **device)
            page.add_init_script(before)
        else:
            page = usual_tab
        pages.append(page)
        if site:
            page.route(site, lambda route: route.fulfill(path=page_file))
        page.on("pageerror", note_error)
        page.on("request", note_request)
        page.goto((site or page_file.as_uri()) + link)
        page.wait_for_selector("body[data-ready]")
        return page

    yield open_page
    for page in pages:
        if page is not usual_tab:
            page.close()
    if usual_tab in pages:
        (tmp_path / "empty.html").write_text("")
        usual_tab.goto((tmp_path / "empty.html").as_uri())  # first, since leaving saves the game
        usual_tab.evaluate("localStorage.clear()")  # which all files share
        usual_tab.remove_listener("pageerror", note_error)
        usual_tab.remove_listener("request", note_request)
    assert faults == []
