"""Work on the static site is never lost: slow and full stores, two tabs, learners, downloads."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import test_taking_turns as turns
from tests.browser.classroom import open_notebook
from tests.browser.lab import PANEL, run_command
from tests.browser.playing import button, sources
from tests.browser.site import (
    add_cell,
    choose,
    run,
    stored,
    wait_for_python,
    wait_until_stored,
)

LESSON, JAPANESE = "01_digits.ipynb", "ja/01_digits.ipynb"
# The browser's store, made to fail or to wait until it is told to go on.
FAULTY_STORE = """async () => {
    const store = await jupyterapp.serviceManager.contents.defaultDrive.storage;
    const setItem = store.setItem.bind(store);
    store.setItem = async (...given) => {
        if (window.fault === "full") throw new DOMException("Full", "QuotaExceededError");
        const result = await setItem(...given);
        while (window.fault === "slow") await new Promise(wake => setTimeout(wake, 50));
        return result;
    };
}"""
# JupyterLab lays out the page only after the lesson and a launcher have been opened.
LATE_LAYOUT = """const define = Object.defineProperty;
Object.defineProperty = (target, name, property) => {
    if (name === "jupyterapp" && property.value) {
        const {shell} = property.value;
        const [add, restore] = [shell.add.bind(shell), shell.restoreLayout.bind(shell)];
        let tabs = 0;
        const opened = new Promise(resolve => shell.add = (widget, area, options) => {
            if (area === "main" && ++tabs === 2) resolve();
            add(widget, area, options);
        });
        shell.restoreLayout = (...given) => opened.then(() => restore(...given));
    }
    return define(target, name, property);
};"""
NOTE_PERSISTENCE = "navigator.storage.persist = async () => (window.askedToPersist = true)"


@pytest.fixture
def address(host):
    return f"{host.url}3b/kit/lab/index.html?path="


def wait_for_lesson(page):
    """Typing does not have to wait for Python."""
    page.wait_for_function(f"{PANEL}?.context?.isReady", polling=200)
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    expect(page.locator(".pz-cover")).to_have_count(0)


def go_to(page, address):
    page.goto(address)
    wait_for_lesson(page)
    return page


def write(page, text):
    add_cell(page, text)
    wait_until_stored(page, open_notebook(page), text)


def notes(page):
    return [source for _, source in sources(page) if source.startswith("# note")]


def downloaded(page, press):
    with page.expect_download() as download:
        press()
    return download.value.suggested_filename, download.value.path().read_bytes()


def upload(page, opener, name, content):
    with page.expect_file_chooser() as chooser:
        opener.tap()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def kept_aside(page):
    files = json.loads(stored(page, "earlier"))["content"]
    return [stored(page, file["path"]) for file in files]


def test_the_lesson_comes_to_the_front_after_a_late_layout(new_tablet, address):
    new_tablet.add_init_script(LATE_LAYOUT)
    page = go_to(new_tablet, address + LESSON)
    expect(page.locator(".jp-Notebook")).to_be_visible()
    expect(page.locator(".jp-FileBrowser")).to_be_hidden()
    expect(page).to_have_url(address + LESSON)


def test_work_is_stored_or_the_page_says_that_it_is_not(new_tablet, address):
    page, warning = new_tablet, new_tablet.locator("#pz-unsaved")
    page.add_init_script(NOTE_PERSISTENCE)
    go_to(page, address + LESSON)
    assert page.evaluate("window.askedToPersist")
    page.evaluate(FAULTY_STORE)
    for fault in ("slow", "full"):
        page.evaluate("fault => window.fault = fault", fault)
        add_cell(page, f"# note before {fault}")
        expect(warning).to_contain_text("is not saved")
        add_cell(page, f"# note during {fault}")
        page.keyboard.press("Control+s")
        _, content = downloaded(page, button(warning, "Download").tap)
        assert f"# note during {fault}" in content.decode()
        page.evaluate("window.fault = null")
        wait_until_stored(page, LESSON, f"# note during {fault}")
        expect(warning).to_be_hidden()
        expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_one_tab_holds_a_lesson_and_the_other_is_told(new_tablet, address):
    first = go_to(new_tablet, address + LESSON)
    write(first, "# note 1")
    run_command(first, "notebook:enter-edit-mode")
    second = go_to(first.context.new_page(), address + LESSON)
    expect(first.locator(".pz-cover")).to_contain_text("opened in another tab")
    run_command(first, "docmanager:save")
    add_cell(second, "# note 2")  # and it is given no time to save
    button(first, "Go on here").tap()
    expect(first.locator(".pz-cover")).to_have_count(0)
    expect(second.locator(".pz-cover")).to_be_visible()
    assert notes(first) == ["# note 1", "# note 2"]
    assert first.evaluate(f"{PANEL}.content.widgets[0].rendered")

    # A tab that sleeps cannot hand over. What it had not saved is kept when it goes on.
    first.evaluate(FAULTY_STORE)
    first.evaluate("window.fault = 'full'")
    add_cell(first, "# note unsaved")
    button(second, "Go on here").tap()
    expect(second.locator(".pz-cover")).to_have_count(0)
    write(second, "# note 3")
    first.evaluate("window.fault = null")
    run_command(first, "docmanager:save")
    second.close()
    button(first, "Go on here").tap()
    expect(first.locator(".pz-cover")).to_have_count(0)
    assert notes(first) == ["# note 1", "# note 2", "# note 3"]
    assert ["# note unsaved" in text for text in kept_aside(first)] == [True]
    expect(first.locator("#pz-unsaved")).to_be_hidden()
    expect(first.locator(".jp-Dialog")).to_have_count(0)


def type_name(page, name, leave=True):
    """Slowly enough that a part of it is saved, and then leave the box."""
    page.locator(".jp-RawCell:visible .cm-content").first.tap()
    page.keyboard.press("Control+a")
    page.keyboard.type(name, delay=200)
    if leave:
        page.keyboard.press("Shift+Enter")


def name_box(page):
    return next(text for kind, text in sources(page) if kind == "raw")


def test_a_name_stays_with_its_work(new_tablet, address):
    page, dialog = go_to(new_tablet, address + LESSON), new_tablet.locator("#pz-learners")
    who = page.locator("#pz-learner span")
    type_name(page, "Aiko Sato")
    write(page, "# note by Aiko")
    _, aikos = downloaded(page, page.get_by_role("button", name="Download", exact=True).tap)
    go_to(page, address + "02_judging.ipynb")
    assert name_box(page) == "Aiko Sato"

    type_name(page, "Aiko")
    button(dialog, "Aiko and Aiko Sato are the same person").tap()
    go_to(page, address + LESSON)
    type_name(page, "Ben")
    expect(dialog).to_contain_text("the work of Aiko Sato, but the name box says Ben")
    expect(who).to_have_text("Aiko Sato")
    with page.expect_navigation():
        button(dialog, "I am Ben. Go to my own work").tap()
    wait_for_lesson(page)
    expect(who).to_have_text("Ben")
    assert (name_box(page), notes(page)) == ("Ben", [])

    upload(page, page.get_by_role("button", name="Open a download"), LESSON, aikos)
    expect(dialog).to_contain_text("Ben, but the file that you chose has the name Aiko Sato")
    expect(dialog).not_to_contain_text("same person")  # the page knows them as two learners
    button(dialog, "I am Ben. Stay here").tap()
    assert notes(page) == []
    upload(page, page.get_by_role("button", name="Open a download"), LESSON, aikos)
    with page.expect_navigation():
        button(dialog, "I am Aiko Sato. Go to my own work").tap()
    wait_for_lesson(page)
    assert (name_box(page), notes(page)) == ("Aiko Sato", ["# note by Aiko"])
    expect(page.locator("#pz-resumed")).to_contain_text("Choose your file again")


def test_a_button_does_not_take_a_name_that_is_still_being_typed(new_tablet, address):
    page, dialog = go_to(new_tablet, address + LESSON), new_tablet.locator("#pz-learners")
    type_name(page, "Aiko Sato")
    type_name(page, "Ben", leave=False)
    page.get_by_role("button", name="Download", exact=True).click()
    _, file = downloaded(page, button(dialog, "I am Aiko Sato. Stay here").tap)
    assert b"Aiko Sato" in file and b"Ben" not in file

    type_name(page, "Ben", leave=False)
    button(page, "Change learner").click()
    expect(dialog).to_contain_text("the name box says Ben")


def test_unnamed_work_can_be_claimed_and_a_wrong_same_person_undone(new_tablet, address):
    page, dialog = go_to(new_tablet, address + LESSON), new_tablet.locator("#pz-learners")
    write(page, "# note by Aiko")
    button(page, "Change learner").tap()
    dialog.get_by_role("textbox").fill("Aiko")
    button(dialog, "The work on this page is mine").tap()
    expect(page.locator("#pz-learner span")).to_have_text("Aiko")
    assert (name_box(page), notes(page)) == ("Aiko", ["# note by Aiko"])

    type_name(page, "Ben")
    button(dialog, "Ben and Aiko are the same person").tap()
    for press in ("Start my own", "Aiko"):
        button(page, "Change learner").tap()
        dialog.get_by_role("textbox").fill("Ben")
        with page.expect_navigation():
            button(dialog, press).tap()
        wait_for_lesson(page)
    button(dialog, "I am Aiko. Stay here").tap()
    expect(dialog).to_have_count(0)
    assert (name_box(page), notes(page)) == ("Aiko", ["# note by Aiko"])


def test_learners_take_turns_and_each_comes_back_to_their_own_work(new_tablet, address):
    page, dialog = go_to(new_tablet, address + LESSON), new_tablet.locator("#pz-learners")
    name = [kind for kind, _ in sources(page)].index("raw")
    type_name(page, "Aiko Sato")
    expect(page.locator("#pz-learner")).to_contain_text("Aiko Sato")
    turns.rename(page, "00_start_here.ipynb", "aikos.ipynb")
    add_cell(page, "# note by Aiko")
    button(page, "Change learner").tap()
    expect(dialog).to_contain_text("anyone at this device can open")
    for typed, reply in [(" ", "Type your name first"), ("ａｉｋｏ　sato", "That name is above")]:
        dialog.get_by_role("textbox").fill(typed)
        button(dialog, "Start my own").tap()
        expect(dialog).to_contain_text(reply)
    dialog.get_by_role("textbox").fill("<b>Ben</b>")
    with page.expect_navigation():
        button(dialog, "Start my own").tap()
    wait_for_python(page)
    expect(page.locator("#pz-learner")).to_contain_text("<b>Ben</b>")
    assert (notes(page), sources(page)[name][1]) == ([], "<b>Ben</b>")
    code = "import os\n[name in os.listdir() for name in ('aikos.ipynb', '02_judging.ipynb')]"
    expect(run(page, code)).to_contain_text("[False, True]")
    write(page, "# note by Ben")

    later = page.context.new_page()
    later.goto(address + LESSON)
    expect(later.locator("#pz-learners")).to_be_visible()
    later.keyboard.press("Escape")
    expect(later.locator(".jp-Notebook")).to_have_count(0)
    button(later, "Aiko Sato").tap()
    wait_for_lesson(later)
    assert notes(later) == ["# note by Aiko"]
    assert notes(page) == ["# note by Ben"]
    expect(page.locator(".pz-cover")).to_have_count(0)


def test_a_download_goes_back_to_its_lessons_own_place(new_tablet, address):
    page = go_to(new_tablet, address + JAPANESE)
    add_cell(page, "# note from school")
    name, content = downloaded(page, page.get_by_role("button", name="Download", exact=True).tap)
    assert name == downloaded(page, lambda: choose(page, "File", "Download"))[0] == LESSON
    write(page, "# note from later")

    run_command(page, "docmanager:open", path="00_start_here.ipynb")
    opener = page.get_by_role("button", name="Open a download")
    notice = page.locator("#pz-resumed")
    upload(page, opener, "photo.jpg", b"\xff\xd8")
    expect(notice).to_contain_text("photo.jpg is not a notebook")
    upload(page, opener, "homework (1).ipynb.txt", content)
    expect(notice).to_contain_text("You already have work in")
    button(notice, "Cancel").tap()
    assert notes(page) == ["# note from school", "# note from later"]
    upload(page, opener, "homework (1).ipynb.txt", content)
    button(notice, "Replace my work with the file").tap()
    expect(notice).to_contain_text(f"is now open as {JAPANESE}")
    expect(notice).to_contain_text("is kept as earlier/")
    assert (open_notebook(page), notes(page)) == (JAPANESE, ["# note from school"])
    assert ["# note from later" in text for text in kept_aside(page)] == [True]
    write(page, "# note from home")

    other = {"nbformat": 4, "nbformat_minor": 4, "metadata": json.loads(content)["metadata"]}
    other["cells"] = [{"cell_type": "raw", "metadata": {}, "source": "# note of my own"}]
    upload(page, opener, "00_start_here.ipynb", json.dumps(other).encode())
    expect(notice).to_contain_text("is now open as 00_start_here_2.ipynb")

    run_command(page, "filebrowser:activate")
    upload(page, page.locator("[data-jp-item-name=uploader]"), "ja_ja_01_digits.ipynb", content)
    button(notice, "Replace my work with the file").tap()
    expect(notice).to_contain_text(f"is now open as {JAPANESE}")
    assert notes(page) == ["# note from school"]
    button(notice, "Bring that back").tap()
    expect(page.locator(".jp-Notebook:visible")).to_contain_text("# note from home")
    assert notes(page) == ["# note from school", "# note from home"]
    wait_for_python(page)
    expect(run(page, "6 * 7")).to_contain_text("42")
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_the_reference_opens_as_a_page(new_tablet, address):
    page = go_to(new_tablet, address + LESSON)
    page.locator("a[href*='reference.md']").first.tap()
    expect(page.locator(".jp-MarkdownViewer h1")).to_contain_text("Reference")
