import pytest


@pytest.fixture
async def aki(site, member):
    """The player whose page is tested. This socket is their other device."""
    return await member("Aki", site)


@pytest.fixture
async def ren(site, member):
    return await member("Ren", site)


@pytest.fixture
def enter(site, visit, aki):
    """Opens a room in Aki's browser, and gives the page."""

    async def open_room(room, **options):
        return (await visit(f"{site.url}/r/{room}", token=aki.token, **options)).page

    return open_room
