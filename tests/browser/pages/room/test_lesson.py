"""The guided first month."""

from playwright.async_api import expect

TAUGHT = [
    ("8c", "8a", "match by month"),
    ("1c", "1a", "two matches"),
    ("4d", "4d", "must lay a card"),
    (None, "6b", "flipped Butterflies"),
    ("9c", "9a", "called yaku"),
]


def card(name):
    return f'.piece[data-card="{name}"]'


async def reach_the_first_yaku(seat):
    await seat.page.locator(".door.lesson").click()
    for played, target, words in TAUGHT:
        await seat.next()
        await expect(seat.page.locator(".coach")).to_contain_text(words)
        if played:
            await seat.press(card(played))
            await expect(seat.page.locator(f".hand {card(played)}.selected")).to_be_visible()
        await seat.press(card(target))


async def test_the_lesson_teaches_a_month_to_its_end_with_animation(site, visit):
    seat = await visit(site.url, by="touch", speed="fast")
    page = seat.page
    await reach_the_first_yaku(seat)
    assert await seat.next() == "offer"
    await expect(page.get_by_role("log")).to_contain_text("Moon-Viewing Sake")
    await expect(page.locator(".offer")).to_contain_text("in 4 turns, or score nothing")
    await page.locator('.offer [value="koikoi"]').tap()

    # These touches come while the call is still being proclaimed, and must not be lost.
    await expect(page.locator(".hand.near .piece.matches")).to_have_attribute("data-card", "3c")
    await seat.press(card("3c"))
    await seat.press(card("3c"))
    assert await seat.next() == "offer"
    stop = page.locator('.offer [value="stop"]')
    await expect(stop).to_contain_text("Stop: 30 points")
    await expect(stop).to_contain_text("15 ×2 (7 or more)")
    await stop.tap()
    await expect(page.locator(".reckoning b")).to_have_text(
        ["5", "5", "5", "15", "×2", "30 points"]
    )
    await seat.play()
    assert await seat.final_score() == [30, 0]
