"""The manual's links, and the source files that it names, lead somewhere."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
FILES = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines()
PAGES = {ROOT / name: (ROOT / name).read_text("utf-8") for name in FILES if name.endswith(".md")}


def anchors(page):
    titles = re.findall(r"^#+ (.+)", PAGES[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = (page.parent / path).resolve() if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_link_reaches_its_page_and_heading():
    links = [
        (page, link)
        for page, text in PAGES.items()
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", text)
    ]
    assert links
    assert [each for each in links if not leads_somewhere(*each)] == []


def test_every_source_file_that_is_named_exists():
    named = set(re.findall(r"`([a-z][\w/-]*/[\w-]+\.(?:py|js|c|css))`", "".join(PAGES.values())))
    assert named
    tails = [f"/{name}" for name in FILES]
    assert [name for name in named if not any(tail.endswith(f"/{name}") for tail in tails)] == []
