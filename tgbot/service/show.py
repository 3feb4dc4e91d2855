"""The public record of a game, as `cacochymes show` prints it."""

from msgspec import to_builtins
from msgspec.structs import asdict

from storage.store import Store
from tgbot.chat.record import VERSION, Record
from tgbot.rules.game import Game, Phase
from tgbot.rules.modes import mode_of
from tgbot.rules.moves import Asked, Claimed, Drew, Passed, Played
from tgbot.service import codec


async def show_chat(store: Store, chat: int) -> dict[str, object] | None:
    """A group that has become a supergroup is shown under either id."""
    stored = await store.load(codec.key_of(chat))
    record = codec.decode(stored.data, Record) if stored else Record(VERSION)
    if record.game is None and record.moved_to:
        return await show_chat(store, record.moved_to)
    return show(record.game) if record.game else None


def show(game: Game) -> dict[str, object]:
    resting = game.paused or game.phase is Phase.RESTING
    return {
        "mode": mode_of(game).shown_as or game.mode,
        "phase": "paused" if resting else game.phase,
        "waiting_for": waiting_for(game),
        "purse": game.purse,
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "score": player.score,
                "radotage": player.radotage,
                "cards": [asdict(card) for card in player.cards],
            }
            for player in game.players
        ],
        "rounds": [
            {
                "narrator": round_.narrator,
                "hand": round_.hand and [asdict(card) for card in round_.hand],
                "moves": [_move(move) for move in round_.moves],
            }
            for round_ in game.rounds
        ],
    }


def waiting_for(game: Game) -> list[int]:
    if game.phase is Phase.VOTING:
        return [player.id for player in game.people if not player.content]
    return [] if game.paused or game.awaited is None else [game.awaited]


def _move(move: Played) -> dict[str, object]:
    match move:
        case Asked():
            keys = {"act": "question", **to_builtins(move.query), "answer": move.answer}
        case Claimed():
            keys = {
                "act": "claim",
                "position": move.position,
                **asdict(move.card),
                "right": move.right,
            }
        case Passed():
            keys = {"act": "pass"}
        case Drew():
            keys = {"act": "draw", "position": move.position}
    if isinstance(move, Asked | Passed) and move.retracted:
        keys["retracted"] = True
    return {"by": move.by, **keys, "radotage": 0 if isinstance(move, Drew) else move.radotage}
