"""Records and steps that the tests of study share."""

import json

# Seat 0 has a certain win at its second turn, calls koi-koi instead, and is overtaken.
THROWN_AWAY = {
    "format": 1,
    "rules": {"months": 1},
    "months": [
        {
            "dealer": 0,
            "hands": ["2a 3a 4b 5d 8d 9a 9c 11c", "1a 3c 6b 7c 8a 10d 12a 12c"],
            "table": "3b 1b 10c 5c 11d 9b 11b 6a",
            "deck": "10a 7d 12d 8b 3d 7b 1d 2b 9d 8c 4d 5b 1c 6c 12b 4a 10b 11a 6d 2c 7a 4c 5a 2d",
            "moves": "3a 1a 9a koikoi 6b 11c>11b 8a 5d 12a stop",
        }
    ],
}


async def upload(client, record):
    data = record if isinstance(record, bytes) else json.dumps(record).encode()
    for start in range(0, len(data), 3500):
        more = start + 3500 < len(data)
        reply = await client.request("upload", data=data[start : start + 3500], more=more)
    return reply


async def practise(client, **fields):
    return await client.sit((await client.request("practice", **fields))["room"])


async def follow_lesson(client):
    room = await client.create(lesson="first-month")
    await client.play(lambda view: view["lesson"])
    return room


def first_move(view):
    return "stop" if "stop" in view["legal"] else view["legal"][0]


async def play_daily(client):
    room = await client.create(daily=True)
    await client.play(first_move)
    return room
