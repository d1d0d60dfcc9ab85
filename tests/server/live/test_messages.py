import json

from tests.wire import ONE_MONTH, heard, inbox_is, refused, seated


async def test_only_the_two_friends_get_a_message(club, join):
    aki, ren, spectator = await join(club[0]), await join(club[1]), await join(club[1])
    await seated(aki, ren)
    await spectator.watch(room := aki.room)
    await aki.wait_for(lambda: aki.view["watchers"] and all(aki.view["present"]))
    await aki.request("say", room=room, text=" <b>Good\u202e luck</b> ")
    await aki.request("emote", room=room, emote="hello")
    await spectator.wait_for(lambda: heard(spectator, "emote"))
    await ren.wait_for(lambda: heard(ren, "message"))
    [kept] = (await ren.request("messages", room=room))["messages"]
    assert (kept["seat"], kept["text"]) == (0, "<b>Good luck</b>")
    assert heard(ren, "message") == [{"t": "message", "room": room} | kept]
    for kind, fields in (("say", {"text": "hi"}), ("messages", {})):
        with refused("forbidden"):
            await spectator.request(kind, room=room, **fields)
    assert "luck" not in str(spectator.heard)


async def test_a_message_waits_for_an_absent_friend_and_goes_with_its_writer(club, join):
    aki, ren = await join(club[0]), await join(club[0])
    await seated(aki, ren)
    await aki.resign()
    await ren.request("leave")
    await ren.request("inbox")
    await aki.request("say", room=(room := aki.room), text="Again tomorrow?")
    await inbox_is(ren, ("message", room))
    await ren.sit(room)
    await inbox_is(ren)
    await ren.request("say", room=room, text="Yes")
    exported = json.loads((await aki.request("export"))["data"])["messages"]
    assert [each["text"] for each in exported[room]] == ["Again tomorrow?"]
    await aki.request("forget")
    assert [each["text"] for each in (await ren.request("messages", room=room))["messages"]] == [
        "Yes"
    ]


async def test_a_rude_writer_is_slowed_and_stopped(club, join):
    aki, ren = await join(club[0]), await join(club[0], name="Ren")
    with refused("illegal", "both taken their seats"):
        await aki.request("say", room=await aki.challenge(ren.player, ONE_MONTH), text="Play me")
    await ren.sit(room := aki.room)
    with refused("malformed", "at most 200"):
        await aki.request("say", room=room, text="x" * 201)
    with refused("busy", "wait a moment"):
        for _ in range(50):
            await aki.request("say", room=room, text="Hurry")
    await ren.request("block", player=aki.player)
    with refused("forbidden"):
        await aki.request("say", room=room, text="Hurry")
