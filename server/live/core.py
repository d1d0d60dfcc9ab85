"""The parts of a process that every feature builds on."""

from dataclasses import dataclass

from ..jobs.game_time import GameTime
from ..jobs.scheduler import Scheduler
from ..players.players import Players
from ..rooms.cpu_turns import CpuTurns
from ..rooms.rooms import Rooms
from ..runtime.metrics import Metrics
from ..runtime.pool import Pools
from ..runtime.tasks import Tasks
from ..settings import Settings
from ..store.store import Store
from .audiences import Audiences
from .channel import Channel
from .feeds import Feeds
from .presence import Whereabouts
from .visitors import Visitors


@dataclass
class Core:
    settings: Settings
    store: Store
    game_time: GameTime
    scheduler: Scheduler
    pools: Pools
    tasks: Tasks
    metrics: Metrics
    rooms: Rooms
    cpu_turns: CpuTurns
    players: Players
    channel: Channel
    audiences: Audiences
    visitors: Visitors
    presence: Whereabouts
    feeds: Feeds
