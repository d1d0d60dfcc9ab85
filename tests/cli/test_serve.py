import os
import socket
import subprocess

import pytest

from tests.harness import KOIKOI, free_port


def refusal(tmp_path, *flags, **variables):
    command = [KOIKOI, "serve", "--port", "0", "--data-dir", str(tmp_path / "data"), *flags]
    done = subprocess.run(
        command, capture_output=True, text=True, timeout=60, env=os.environ | variables
    )
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is already in use" in refusal(tmp_path, "--port", str(port))


@pytest.mark.parametrize("workers", ["1", "2"])
def test_an_unreachable_redis_is_named_without_its_password(tmp_path, workers):
    port = free_port()
    line = refusal(tmp_path, "--redis", f"redis://:hunter2@127.0.0.1:{port}", "--workers", workers)
    assert f"cannot reach Redis at 127.0.0.1:{port}" in line
    assert "hunter2" not in line


def test_a_second_server_on_one_data_directory(tmp_path, servers):
    servers.start()
    assert "another koikoi server is using" in refusal(tmp_path)


def test_settings_that_cannot_work(tmp_path):
    assert "needs --redis" in refusal(tmp_path, "--workers", "2")
    assert "--pace (KOIKOI_PACE)" in refusal(tmp_path, KOIKOI_PACE="fast")
    assert "must look like redis://" in refusal(tmp_path, "--redis", "localhost")


def test_a_damaged_data_file_is_refused_and_left_alone(tmp_path):
    (tmp_path / "data").mkdir()
    (file := tmp_path / "data" / "koikoi.sqlite3").write_bytes(b"not a database " * 100)
    line = refusal(tmp_path)
    assert "cannot use the embedded store" in line and "restore a backup" in line
    assert file.read_bytes() == b"not a database " * 100
