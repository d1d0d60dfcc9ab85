"""Nothing is clipped or overlapping at the five sizes, however crowded the table."""

import pytest
from playwright.async_api import expect

from koikoi.client import Client
from koikoi.engine.cards import CHAFF, DECK, in_order

SIZES = [(360, 640), (390, 844), (844, 390), (768, 1024), (1440, 900)]

FAULTS = """async () => {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.dataset.card ?? element.className;
  const inside = (a, b) =>
    a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = [];
  const apart = (elements) => elements.forEach((a, at) => {
    for (const b of elements.slice(at + 1)) {
      if (overlap(box(a), box(b))) faults.push(`${name(a)} overlaps ${name(b)}`);
    }
  });
  const within = (inner, outer) => {
    for (const each of all(inner)) {
      const screen = new DOMRect(0, 0, innerWidth, innerHeight);
      const limit = outer ? box(each.parentElement.closest(outer)) : screen;
      if (!inside(box(each), limit)) faults.push(`${name(each)} leaves ${outer ?? "the screen"}`);
    }
  };
  apart(all(".heading, .hand, .captures, .progress, .tray, .bar"));
  apart(all(".tray .piece, .deck, .hand .piece, .pile"));
  apart(all(".month, .seat, .tools"));
  within(".board > :not(.sr-only), .piece, .tools");
  within(".piece", ".tray, .hand, .bed");
  within(".pile", ".captures");
  within(".pile p > *", ".pile");
  within(".seat > *, .badges > *", ".seat");
  within(".offer b, .offer small", "button");
  within(".bar-row > *, .coach", ".bar");
  for (const bed of all(".bed")) {
    const lefts = [...bed.children].map((piece) => box(piece).left).sort((a, b) => a - b);
    if (lefts.some((left, at) => at && left - lefts[at - 1] < 5)) faults.push("a card is hidden");
  }
  for (const text of all(".coach, .headline")) {
    if (text.scrollHeight > text.clientHeight + 2 || text.scrollWidth > text.clientWidth + 1) {
      faults.push(`${name(text)} is cut off`);
    }
  }
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it scrolls");
  return faults;
}"""

BONUSES = [{"key": key, "times": 2, "plus": 0} for key in ("seven", "opponent-called")]
YAKU = [{"key": "boar-deer-butterfly", "points": 7, "cards": ["6a", "7a", "10a"]}]
OFFER = {"yaku": YAKU, "total": 7, "bonuses": BONUSES, "points": 28}


def crowd(table, captured):
    """A view's fields with the longest of everything, at the koi-koi choice."""
    chaff = in_order(CHAFF)[: captured * 2 // 3]
    cards = [*chaff, *[card for card in DECK if card not in CHAFF], *in_order(CHAFF - set(chaff))]
    mine, rest = cards[:captured], cards[captured:]
    hand, theirs = rest[table : table + 8], rest[table + 8 :]
    return {
        "kind": "cpu",
        "table": rest[:table],
        "captured": [mine, theirs],
        "hand": hand,
        "hand_sizes": [len(hand), 7],
        "month": 9,
        "scores": [128, 256],
        "calls": [2, 1],
        "players": [{"name": "W" * 24}, {"name": "", "cpu": "normal"}],
        "legal": ["koikoi", "stop"],
        "offer": OFFER | {"turns_left": 7, "doubles_opponent": True},
    }


# 17 is the most that the usual rules put on the table; free_discard allows more.
@pytest.mark.parametrize(
    ("locale", "crowds"), [("en", [(17, 30), (17, 12), (30, 0)]), ("ja", [(17, 30)])]
)
async def test_crowded_tables_fit(site, visit, locale, crowds):
    fields = {}

    def rewrite(message):
        if message["t"] == "snapshot":
            message["view"] |= fields

    seat = await visit(site.url, rewrite=rewrite, locale=locale)
    page = seat.page
    await page.locator(".door.lesson").click()
    await seat.answer(await seat.next())
    await seat.next()
    for table, captured in [(None, None), *crowds]:
        if table:
            fields = crowd(table, captured)
            await page.reload()
            await expect(page.locator(".tray .piece")).to_have_count(table)
            await expect(page.locator(".captures.near .piece")).to_have_count(captured)
        for width, height in SIZES:
            await page.set_viewport_size({"width": width, "height": height})
            assert await page.evaluate(FAULTS) == [], (table, captured, width, height)


async def test_the_smallest_phone_has_a_flat_row_of_eight_full_cards(site, visit):
    seat = await visit(site.url, size=(360, 640))
    await seat.page.locator(".door.lesson").click()
    await seat.next()
    boxes = [await each.bounding_box() for each in await seat.page.locator(".near .piece").all()]
    assert [(box["width"], box["y"]) for box in boxes] == [(44, boxes[0]["y"])] * 8


async def test_the_smallest_phone_shows_the_site_links_and_a_long_months_points(site, visit):
    def many_yaku(message):
        if message["t"] == "snapshot":
            ending = {"reason": "stop", "winner": 0, "points": [28, 0]}
            scores = [OFFER | {"yaku": YAKU * 6}, None]
            message["view"]["ending"] = ending | {"scores": scores}

    async with Client(site.url) as you:
        for _ in range(2):
            await you.create({"months": 12, "hand_yaku": False}, "easy")
            await you.wait_for(lambda: you.view["status"] == "playing")
    page = (await visit(site.url, token=you.token, rewrite=many_yaku)).page
    await expect(page.locator(".resume")).to_have_count(2)
    await expect(page.locator("footer")).to_be_in_viewport(ratio=0.99)
    await page.locator(".resume").first.click()
    await expect(page.locator(".month-end .result")).to_be_in_viewport(ratio=0.99)
