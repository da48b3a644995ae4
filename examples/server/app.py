"""Both games over HTTP, with a deal that the page checks. `./dev serve` runs it."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, Any

from cardgames import CardGamesError, Game, House, Query, Record, Standing
from fastapi import Body, Depends, FastAPI, Header, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from tables import Reply, Table, Tables

MOST_REQUEST_BYTES = 1024
MOST_TABLES_A_MINUTE = 60  # from one address
IDLE_SECONDS = float(os.environ.get("SERVER_IDLE_SECONDS", 30 * 60))
ONLY_OUR_SCRIPTS = "default-src 'self' 'wasm-unsafe-eval'; img-src data:; frame-ancestors 'none'"

house = House()
# Without a setting, both games use the user's own SQLite file.
tables = Tables(house.scores or str(house.open_scores("stick-or-twist", prepare=True).path))


async def keep_tidy() -> None:
    while True:
        try:
            await asyncio.to_thread(tables.tidy, IDLE_SECONDS)
        except Exception:
            logging.exception("The tables could not be tidied")
        await asyncio.sleep(min(10, IDLE_SECONDS / 2))


@asynccontextmanager
async def lifespan(_: FastAPI) -> AsyncIterator[None]:
    tidying = asyncio.create_task(keep_tidy())
    yield
    tidying.cancel()


app = FastAPI(lifespan=lifespan, openapi_url=None)


@app.middleware("http")
async def guard(request: Request, handle: Callable[[Request], Awaitable[Response]]) -> Response:
    size = int(request.headers.get("content-length", 0))
    if size > MOST_REQUEST_BYTES or "transfer-encoding" in request.headers:
        return JSONResponse({"detail": f"Send a length, of {MOST_REQUEST_BYTES} at most."}, 413)
    response = await handle(request)
    response.headers["Content-Security-Policy"] = ONLY_OUR_SCRIPTS
    response.headers["Cache-Control"] = "no-store"
    return response


@app.exception_handler(RequestValidationError)
def refuse(_: Request, error: RequestValidationError) -> Response:
    """FastAPI's own reply quotes the input, and fails if that is not valid Unicode."""
    fault = error.errors()[0]
    return JSONResponse({"detail": f"{fault['loc'][-1]}: {fault['msg']}"}, 422)


def own_table(authorization: Annotated[str, Header()] = "") -> Table:
    if table := tables.find(authorization.removeprefix("Bearer ")):
        return table
    raise HTTPException(404, "That table has closed.")


OwnTable = Annotated[Table, Depends(own_table)]


@app.post("/api/tables")
def open_table(
    request: Request, name: Annotated[str, Body()], player: Annotated[str | None, Body()] = None
) -> Reply:
    try:
        game = house.new_game(name, fair=True, player=player)
    except (CardGamesError, UnicodeError) as error:
        raise HTTPException(422, str(error)) from None
    table = tables.open(game, request.client.host if request.client else "", MOST_TABLES_A_MINUTE)
    if table is None:
        raise HTTPException(429, "Too many new tables. Try again in a minute.")
    about = {"labels": game.labels, "rules": game.rules, "description": game.describe()}
    return tables.show(table) | about | {"token": table.token}


@app.get("/api/table")
def show_table(table: OwnTable) -> Reply:
    return tables.show(table)


@app.post("/api/table")
def move(
    table: OwnTable,
    version: Annotated[int, Body()],
    command: Annotated[str, Body()],
    text: Annotated[str, Body()] = "",
) -> Reply:
    def make_move(game: Game) -> None:
        if command == "phrase":
            game.phrase = text
        else:
            game.run(command, text)

    try:
        if version == table.version and (reply := tables.move(table, make_move)):
            return reply
    except (CardGamesError, UnicodeError) as error:
        status = getattr(error, "status", "invalid_argument")
        return tables.show(table) | {"ok": False, "error": status, "message": str(error)}
    return tables.show(own_table(table.token)) | {"ok": False, "error": "stale"}


@app.get("/api/leaders")
def leaders(table: OwnTable) -> dict[str, Any]:
    def rank(player: str | None) -> list[dict[str, Any]]:
        query = Query(tables.scores, game=game, player=player)
        by_wins = game.labels["leaderboard"] == "wins"
        return [row_of(each) for each in (query.top_wins() if by_wins else query.top())]

    with tables.game_at(table) as game:
        return {"top": rank(None), "you": rank(game.player) if game.player else []}


def row_of(leader: Record | Standing) -> dict[str, Any]:
    row = {"place": leader.place, "player": leader.player}
    if isinstance(leader, Standing):
        return row | {"wins": leader.wins, "losses": leader.losses}
    return row | {"score": leader.value}


app.mount("/cardgames", StaticFiles(directory=os.environ["SERVER_JAVASCRIPT_PACKAGE"]))
app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
