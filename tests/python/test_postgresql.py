import socket
import subprocess
import sys
import traceback
from pathlib import Path

import pytest
from cardgames import CardGamesError, Game, HighOrLow, House, InvalidArgumentError, Scores

PASSWORD = "hunter2"

ON_A_SERVER = """
import os
from cardgames import HighOrLow, Scores

password, port = os.environ["TEST_SERVER_PASSWORD"], os.environ["TEST_SERVER_PORT"]
scores = Scores.open(f"postgresql://admin:{password}@127.0.0.1:{port}/postgres")
with HighOrLow(scores=scores, player="Ada") as game:
    game.begin()
print(scores.kind, [(best.player, best.value) for best in scores.top()], password in game.save())
"""


@pytest.fixture
def address():
    """Of a port that is ours, and refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"postgresql://ada:{PASSWORD}@127.0.0.1:{held.getsockname()[1]}/casino"


def test_a_game_is_recorded_on_a_real_server(checkout):
    command = [checkout / "tests/postgresql/server.sh", "run", sys.executable, "-c", ON_A_SERVER]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    assert output == "postgresql [('Ada', 500)] False\n"


def test_a_repository_shows_its_address_without_the_password(address):
    scores, public = Scores.open(address), address.replace(f":{PASSWORD}", "")
    assert (scores.address, scores.path) == (public, None)
    assert repr(scores) == f"<Scores postgresql {public!r}>"


@pytest.mark.parametrize(
    "use",
    [
        lambda address: Scores.open(address, kind="postgresql").prepare(),
        lambda address: Scores.open(address + "?no_such_option=1").summary(),
        lambda address: Scores.open(address, kind="sqlite"),
        lambda address: Scores.open(address + "\ud800"),
        lambda address: Scores.open(address + "\0"),
        lambda address: Scores().import_from(address),
        lambda address: Scores.open(f"dbname=casino user=ada password={PASSWORD}"),
        lambda address: Scores.open(address.replace("postgresql", "pg")),
        lambda address: Game.resume(address),
        lambda address: Game.resume(Path(address)),
        lambda address: HighOrLow().keep_in_file(address),
        lambda address: House(address),
        lambda address: House(scores=address).open_scores("high-or-low").summary(),
    ],
)
def test_no_error_holds_the_password(address, use):
    with pytest.raises(CardGamesError) as caught:
        use(address)
    error = caught.value
    shown = [*traceback.format_exception(error), repr(error), repr(error.__context__)]
    assert PASSWORD not in "".join([*shown, str(getattr(error, "filename", ""))])


def test_an_address_that_a_path_has_mangled_is_refused(address):
    with pytest.raises(InvalidArgumentError, match="as a str"):
        Scores.open(Path(address))
