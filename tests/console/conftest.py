import pytest

from tests.console.cab import cab_in


@pytest.fixture(scope="session")
def silent_daemon(tmp_path_factory):
    with cab_in(tmp_path_factory.mktemp("silent")) as cab:
        yield cab


@pytest.fixture(scope="module")
def spoken_daemon(tmp_path_factory):
    with cab_in(tmp_path_factory.mktemp("spoken")) as cab:
        yield cab


@pytest.fixture
def cab(silent_daemon):
    """Typed to, so that no test waits for a reply to be spoken."""
    return silent_daemon.afresh()


@pytest.fixture
def aloud(spoken_daemon):
    spoken_daemon.afresh().lend_sound()
    return spoken_daemon


@pytest.fixture
def newcomer(tmp_path):
    with cab_in(tmp_path, console={"ask_first": True}) as cab:
        yield cab
