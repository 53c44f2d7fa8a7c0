import pytest
from server.club import Club


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    """One server for every test that does it no harm."""
    club = Club(tmp_path_factory.mktemp("club"))
    yield club
    assert "Traceback" not in club.stop()


@pytest.fixture
def own_club(tmp_path):
    """Starts a server for this test alone."""
    started = []

    def start(*options, **how):
        started.append(Club(tmp_path / "data", *options, **how))
        return started[-1]

    yield start
    for club in started:
        if club.process.returncode is None:
            club.stop(kill=True)
