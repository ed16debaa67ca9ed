"""Every link between the pages leads to a file, and to a heading in it."""

import re

import pytest

from tests.environments import CHECKOUT

PAGES = [CHECKOUT / "README.md"]
PAGES += [
    page for top in ("notebooks", "puzzles", "tests") for page in (CHECKOUT / top).rglob("*.md")
]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(CHECKOUT).as_posix())
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
