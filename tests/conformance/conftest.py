import pytest

from timerdie.games import GAMES


@pytest.fixture(scope="session", params=GAMES)
def game(request):
    return GAMES[request.param]
