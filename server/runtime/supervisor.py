"""Several server processes on one port, each started again if it dies."""

import logging
import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from .worker import when_parent_dies

log = logging.getLogger(__name__)


Ready = Callable[[], object]


def supervise(
    count: int, serve: Callable[[Ready], None], ready: Ready, stopping_now: Ready
) -> None:
    """Keep `count` processes in `serve`, which must pickle, until a signal comes."""
    context = multiprocessing.get_context("spawn")
    started, announce = context.Pipe(duplex=False)
    stopping = False

    def stop(*_: object) -> None:
        nonlocal stopping
        stopping = True

    def spawn() -> BaseProcess:
        worker = context.Process(target=_work, args=(serve, announce))
        worker.start()
        return worker

    signal.signal(signal.SIGTERM, stop)
    signal.signal(signal.SIGINT, stop)
    workers = [spawn() for _ in range(count)]
    serving = 0
    while not stopping:
        wait([started, *(worker.sentinel for worker in workers)], timeout=0.2)
        if started.poll():
            started.recv()
            serving += 1
            if serving == count:
                ready()
        for index, worker in enumerate(workers):
            if not worker.is_alive() and not stopping:
                log.error("a worker died", extra={"exit_code": worker.exitcode})
                time.sleep(0.5)  # one that cannot start must not spin
                workers[index] = spawn()
    stopping_now()
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join()


def _work(serve: Callable[[Ready], None], announce: Connection) -> None:
    when_parent_dies(lambda: os.kill(os.getpid(), signal.SIGTERM))
    serve(lambda: announce.send(None))
