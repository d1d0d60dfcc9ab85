"""The guided first month, whose fixed deal also serves to test the controls."""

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
    await expect(page.locator(".offer")).to_contain_text("4 turns to improve, or lose the 5")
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


async def test_a_held_or_doubled_enter_does_not_stop_the_month(site, visit):
    seat = await visit(site.url)
    page = seat.page
    await reach_the_first_yaku(seat)
    assert await seat.next() == "offer"
    await page.keyboard.press("k")
    assert await seat.next() == "hand"

    # Time stands still but for our steps, so a slow machine cannot stretch a double press.
    await page.clock.install(time=0)
    await page.clock.pause_at(3_600_000)
    await page.keyboard.down("Enter")
    await expect(page.locator(".offer")).to_be_visible()
    for _ in range(3):
        await page.clock.run_for(1000)
        await page.keyboard.down("Enter")
    await page.keyboard.up("Enter")
    await page.clock.run_for(200)
    await page.keyboard.press("Enter")
    await expect(page.locator('.bar:not([aria-busy="true"]) .offer')).to_be_visible()

    await page.clock.run_for(1000)
    await page.keyboard.press("Enter")
    await expect(page.locator(".month-end")).to_contain_text("You stopped.")
    await page.keyboard.press("Enter")
    await expect(page.locator(".month-end")).to_be_visible()


async def test_a_long_press_names_a_card_and_plays_nothing(site, visit):
    seat = await visit(site.url, by="touch")
    await seat.page.locator(".door.lesson").click()
    await seat.next()
    await seat.press(card("8c"))
    box = await seat.page.locator(card("8a")).bounding_box()
    finger = await seat.page.context.new_cdp_session(seat.page)
    touch = {"type": "touchStart", "touchPoints": [{"x": box["x"] + 20, "y": box["y"] + 30}]}
    await finger.send("Input.dispatchTouchEvent", touch)
    await expect(seat.page.get_by_role("tooltip")).to_contain_text("Moon-Viewing Sake")
    await finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await expect(seat.page.get_by_role("tooltip")).to_be_hidden()
    assert await seat.next() == "hand"
    assert "8a" in await seat.cards(".tray")
