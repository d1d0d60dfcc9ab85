"""`koikoi admin`, run in the test's own process against a server's store."""

import asyncio
import contextlib
import io
import json

from koikoi.cli import main


def store_flags(server):
    url = server.settings["redis"]
    return ["--redis", url] if url else ["--data-dir", str(server.settings["data_dir"])]


async def admin_text(server, *arguments):
    """The exit status, and all that was printed."""
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
        status = await asyncio.to_thread(main, ["admin", *arguments, *store_flags(server)])
    return status, printed.getvalue()


async def admin(server, *arguments):
    status, text = await admin_text(server, *arguments, "--json")
    assert status == 0, text
    return json.loads(text)


async def host_code(server):
    return (await admin(server, "host-link"))["code"]
