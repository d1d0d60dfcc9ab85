import json
from types import SimpleNamespace

import pytest

from koikoi.engine.reader import MAX_BYTES
from koikoi.server.analysis.uploads import BYTES_IN_ALL, Uploads
from koikoi.server.live.visitor import Visitor
from koikoi.server.refusal import Refusal
from tests.studying import THROWN_AWAY
from tests.wire import refused


def visitor(address):
    return Visitor(SimpleNamespace(address=address, send_news=None))


def test_unfinished_uploads_cost_only_their_own_address():
    uploads, slow, late = Uploads(None), visitor("slow"), visitor("hoarder")
    uploads.add(slow, b"{", None)
    hoarders = [visitor("hoarder") for _ in range(2 * BYTES_IN_ALL // MAX_BYTES)]
    for each in hoarders:
        uploads.add(each, bytes(MAX_BYTES), None)
    uploads.add(late, b"{}", None)
    uploads.add(slow, b"}", None)
    assert uploads.take(slow) == uploads.take(late) == b"{}"

    with pytest.raises(Refusal, match="send it again"):
        uploads.add(hoarders[0], b"}", None)
    uploads.add(hoarders[0], b"{}", None)
    assert sum(len(uploads.take(each)) for each in hoarders) <= BYTES_IN_ALL


async def test_an_offset_starts_again_or_finds_a_missing_piece(club, join):
    sender, data = await join(club[0]), json.dumps(THROWN_AWAY).encode()
    await sender.request("upload", data=b"left over", more=True)
    await sender.request("upload", data=data[:100], more=True, offset=0)
    assert (await sender.request("upload", data=data[100:], offset=100))["steps"]
    with refused("busy", "send it again"):
        await sender.request("upload", data=data[100:], offset=100)
