"""Several server processes on one port, each started again if it dies."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from .logs import set_up_logs
from .pool import when_parent_dies
from .process import run_process
from .settings import Settings
from .store.errors import CannotOpen

log = logging.getLogger(__name__)


def run_workers(
    settings: Settings, listener: socket.socket, lan_url: str | None, ready: Callable[[], object]
) -> None:
    set_up_logs(settings.log_level)
    context = multiprocessing.get_context("spawn")
    started, announce = context.Pipe(duplex=False)
    stopping = False

    def stop(*_: object) -> None:
        nonlocal stopping
        stopping = True

    def spawn() -> BaseProcess:
        worker = context.Process(target=_work, args=(settings, listener, lan_url, announce))
        worker.start()
        return worker

    signal.signal(signal.SIGTERM, stop)
    signal.signal(signal.SIGINT, stop)
    workers = [spawn() for _ in range(settings.workers)]
    serving = 0
    while not stopping:
        wait([started, *(worker.sentinel for worker in workers)], timeout=0.2)
        if started.poll():
            started.recv()
            serving += 1
            if serving == settings.workers:
                ready()
        for index, worker in enumerate(workers):
            if not worker.is_alive() and not stopping:
                log.error("a worker died", extra={"exit_code": worker.exitcode})
                time.sleep(0.5)  # one that cannot start must not spin
                workers[index] = spawn()
    listener.close()
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join()


def _work(
    settings: Settings, listener: socket.socket, lan_url: str | None, announce: Connection
) -> None:
    when_parent_dies(lambda: os.kill(os.getpid(), signal.SIGTERM))
    try:
        run_process(settings, listener, lan_url, lambda: announce.send(None))
    except CannotOpen as error:
        log.error(str(error))
        sys.exit(1)
