"""The parts of one server process, wired together."""

from .club.director import Director
from .club.feeds import Feeds
from .club.players import Players
from .cpu import Cpu
from .game_time import GameTime
from .hub import Hub
from .matchmaking import Matchmaking
from .metrics import Metrics
from .rooms import Rooms
from .scheduler import Scheduler
from .settings import Settings
from .store.store import Store
from .study import Study
from .tasks import Tasks

FINISH_JOBS_SECONDS = 2


class App:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.draining = False
        self.tasks = Tasks()
        self.game_time = game_time = GameTime()
        self.metrics = metrics = Metrics()
        self.rooms = rooms = Rooms(store, game_time, settings, metrics)
        self.hub = hub = Hub(store, rooms, game_time)
        self.cpu = Cpu(store, rooms, game_time, settings, metrics)
        self.matchmaking = Matchmaking(store, rooms, hub, game_time, settings)
        self.players = Players(store, rooms, settings)
        self.director = Director(store, rooms, game_time, settings)
        self.feeds = Feeds(store, hub)
        self.study = Study(store, settings)
        self.scheduler = Scheduler(store, game_time, rooms, hub, self.cpu, self.director, metrics)
        metrics.gauges["rooms"] = lambda: len(hub.audiences)
        metrics.gauges["store_memory_ratio"] = lambda: self.matchmaking.memory_used

    async def start(self) -> None:
        await self.scheduler.poll()  # sets the game time
        for loop in (
            self.scheduler.run,
            self.hub.listen,
            self.hub.sweep,
            self.hub.check,
            self.feeds.run_lobby,
            self.feeds.run_tournaments,
            self.matchmaking.watch_memory,
            lambda: self.metrics.share(self.store),
        ):
            self.tasks.keep_running(loop)

    async def stop(self) -> None:
        await self.scheduler.stop(FINISH_JOBS_SECONDS)
        await self.tasks.finish(0)
        self.cpu.close()
        self.study.close()
        await self.store.close()
