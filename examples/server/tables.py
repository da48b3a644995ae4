"""Games that live in a database between requests, so that any worker can serve any of them."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
from cardgames import CardGamesError, Game, Scores, is_address
from sqlalchemy import URL, Row, create_engine, exc, text

Reply = dict[str, Any]
Table = Row[Any]

KEPT_SECONDS = 24 * 60 * 60  # how long a table with no game on it waits for its player
SCHEMA = """CREATE TABLE IF NOT EXISTS cardgames_tables (
    token text PRIMARY KEY, client text, opened float, touched float, version integer,
    save text, history text, is_running boolean, has_unsaved boolean)"""


class Tables:
    """Every table, and the scores that their games leave."""

    def __init__(self, where: str) -> None:
        self.scores = Scores.open(where)
        self.scores.prepare()
        if is_address(where):
            self.database = create_engine(
                "postgresql+psycopg://", creator=lambda: psycopg.connect(where), pool_pre_ping=True
            )
        else:  # A separate file, so that a copy of the scores never holds a fair game's key.
            file = f"{where}.tables"
            Path(file).touch(mode=0o600)  # or any user of this machine could read the keys
            url = URL.create("sqlite", database=file)
            self.database = create_engine(url, connect_args={"timeout": 30})
        try:
            self._sql(SCHEMA)
        except (exc.IntegrityError, exc.ProgrammingError):  # another worker was making the table
            self._sql(SCHEMA)

    def open(self, game: Game, client: str, most_a_minute: int) -> Table | None:
        """Seats a player, unless their address has opened too many tables."""
        return self._one(
            """INSERT INTO cardgames_tables
            SELECT :token, :client, :now, :now, 0, :save, NULL, false, false
            WHERE :most > (SELECT count(*) FROM cardgames_tables
                WHERE client = :client AND opened > :now - 60)
            RETURNING *""",
            token=secrets.token_urlsafe(),
            client=client,
            save=game.save(),
            most=most_a_minute,
        )

    def find(self, token: str) -> Table | None:
        return self._one("SELECT * FROM cardgames_tables WHERE token = :token", token=token)

    @contextmanager
    def game_at(self, table: Table) -> Iterator[Game]:
        """A copy of the stored game. Nothing that it does counts until its save is committed."""
        game = Game.load(table.save)
        try:
            game.hold_scores()
            game.repository = self.scores
            yield game
        finally:
            game.release()

    def show(self, table: Table) -> Reply:
        with self.game_at(table) as game:
            return reply_of(table, game)

    def move(self, table: Table, make_move: Callable[[Game], None]) -> Reply | None:
        """Commits the new save, stores any score, and replies. None if another move came first."""
        events: list[dict[str, Any]] = []
        with self.game_at(table) as game:
            game.listen(lambda event: events.append(event.as_dict()))
            make_move(game)
            ended = [event["history"] for event in events if event["kind"] == "game_over"]
            moved = self._one(
                """UPDATE cardgames_tables SET version = version + 1, touched = :now, save = :save,
                    history = :history, is_running = :is_running, has_unsaved = :has_unsaved
                WHERE token = :token AND version = :version RETURNING *""",
                token=table.token,
                version=table.version,
                save=game.save(),
                history=ended[0] if ended else table.history,
                is_running=game.is_running,
                has_unsaved=bool(game.unsaved),
            )
            if moved is None:
                return None
            self._store_scores(moved, game)
            return reply_of(moved, game) | {"events": events}

    def tidy(self, idle_seconds: float) -> None:
        """Stores the scores that a kill left waiting, and ends the games that were left idle."""
        for table in self._sql("SELECT * FROM cardgames_tables WHERE has_unsaved"):
            with self.game_at(table) as game:
                self._store_scores(table, game)
        idle = "FROM cardgames_tables WHERE touched < :now - :seconds"
        for table in self._sql(f"SELECT * {idle} AND is_running", seconds=idle_seconds):
            self.move(table, Game.clear_table)
        self._sql(f"DELETE {idle} AND NOT is_running AND NOT has_unsaved", seconds=KEPT_SECONDS)

    def _store_scores(self, table: Table, game: Game) -> None:
        """Safe to repeat, since a repository keeps each game's id once."""
        if not table.has_unsaved:
            return
        try:
            game.store_scores()
        except CardGamesError as error:
            logging.warning("A score is waiting: %s", error)
            return
        self._sql(
            """UPDATE cardgames_tables SET save = :save, has_unsaved = false
            WHERE token = :token AND version = :version""",
            token=table.token,
            version=table.version,
            save=game.save(),
        )

    def _sql(self, statement: str, **values: object) -> list[Table]:
        with self.database.begin() as connection:
            result = connection.execute(text(statement), {"now": time.time(), **values})
            return list(result) if result.returns_rows else []

    def _one(self, statement: str, **values: object) -> Table | None:
        return next(iter(self._sql(statement, **values)), None)


def reply_of(table: Table, game: Game) -> Reply:
    """`history` is the last finished game's, so that a lost reply loses no proof."""
    return {
        "ok": True,
        "version": table.version,
        "events": [],
        "state": game.state,
        "history": table.history,
        "says": {topic: game.say(topic) for topic in ("prompt", "result", "pays", "scores")},
    }
