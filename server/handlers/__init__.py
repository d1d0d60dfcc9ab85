"""What each request does. A handler is named after its request, and sends the reply itself."""

from ..protocol import REQUESTS
from . import club, play, study, you

_BY_NAME = {
    name: handler
    for module in (club, play, study, you)
    for name, handler in vars(module).items()
    if name in REQUESTS
}

HANDLERS = {model: _BY_NAME[name] for name, model in REQUESTS.items()}
