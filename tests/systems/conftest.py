import pytest

from desktop_app.systems import SYSTEMS, load_game


@pytest.fixture(params=SYSTEMS)
def any_game(request):
    return load_game(request.param)
