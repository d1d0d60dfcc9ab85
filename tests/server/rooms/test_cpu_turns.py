from tests.wire import ONE_MONTH, heard, refused


async def test_without_the_kernel_the_server_says_so_and_offers_what_works(
    servers, join, anyhow, tmp_path, monkeypatch
):
    server = servers.start()
    player = await join(server.url)
    await player.create(ONE_MONTH, "hard")
    assert heard(player, "welcome")[-1]["levels"] == ["easy", "normal", "hard"]
    server.kill()

    (tmp_path / "wasmtime.py").write_text("raise RuntimeError('unsupported architecture')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    server.start()
    assert "unsupported architecture" in server.log.read_text()
    assert (await player.play(anyhow))["sheet"], "a match that was running goes on"
    assert heard(player, "welcome")[-1]["levels"] == ["easy", "normal"]
    with refused("illegal", "cannot run"):
        await player.create(ONE_MONTH, "hard")
