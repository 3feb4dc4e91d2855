"""What must hold whatever goes wrong, checked against each commit and each call to Telegram."""

from collections import Counter, defaultdict
from typing import NamedTuple

from grammar.ast import Claim, Draw, Pass, Question
from tests.simulation.players import ANYTHING
from tests.simulation.stage import true_time
from tgbot.chat.outbox import Role
from tgbot.chat.record import Record
from tgbot.rules.cards import Card
from tgbot.rules.game import Phase
from tgbot.rules.moves import Asked, Claimed, Drew, Passed
from tgbot.service import codec
from tgbot.telegram.lanes import KEY as PARKED
from tgbot.views.message import plain
from tgbot.views.wording import three_cards

SHORTEST_TURN = 25  # of 30 s; the bot does not correct a clock that is set back by under 5 s


class Owed(NamedTuple):
    """A message that was saved, and that its chat must see."""

    text: str
    since: float


class Account:
    """One table's."""

    def __init__(self):
        self.stories, self.calls = [], []
        self.prompts = []  # of the present turn
        self.stored, self.played = set(), set()  # update ids
        self.early, self.serials = set(), defaultdict(int)


class Audit:
    def __init__(self, stage):
        self.stage, self.tables, self.violations, self.counts = stage, {}, [], Counter()
        self._calls_read, self._leapt, self._parked = 0, 0, set()
        stage.store.on_commit = self._committed

    def watch(self, table):
        self.tables[table] = Account()

    def clock_jumped(self, seconds):
        if seconds > 0:
            self._leapt = true_time()

    def check_confirmed(self):
        """An update may be confirmed only once it is stored."""
        waiting = {entry.update["update_id"] for entry in self.stage.tg.updates.pending}
        for table, account in self.tables.items():
            game = table.game
            for key in table.actions.keys() - account.stored - waiting - self._parked:
                action = table.actions[key]
                typed = action.meant not in (None, ANYTHING)
                if typed and game.running and game.id == action.game:
                    self._fail(table, f"a move is lost: {action.meant} was confirmed, not stored")
                account.stored.add(key)

    def unprompted(self):
        """The tables that have an update waiting, or have yet to see a message or their prompt."""
        self._read_calls()
        pending = {entry.update["update_id"] for entry in self.stage.tg.updates.pending}
        late = {}
        for table, account in self.tables.items():
            account.stories = [owed for owed in account.stories if not self._seen(account, owed)]
            prompts = account.prompts[-1:]
            missing = account.stories + [each for each in prompts if not self._seen(account, each)]
            if missing or (missing := pending & table.actions.keys()):
                late[table] = missing
        return late

    def _committed(self, key, data):
        self._read_calls()  # against the hands as they were
        if key == PARKED:
            self._parked |= {raw["update_id"] for raw in codec.decode(data, dict)["updates"]}
        if not key.startswith("chat:"):
            return
        chat = self.stage.tg.chats.get(codec.chat_of(key))
        table = next((table for table in self.tables if table.chat is chat), None)
        if table and not (record := codec.decode(data, Record)).moved_to:
            self._compare(table, self.tables[table], key, record)

    def _compare(self, table, account, key, record):
        early = {line.key for line in record.early}
        keys = [each for each in record.seen if each not in account.stored or each in account.early]
        keys = [each for each in keys if each in table.actions and each not in early]
        account.stored |= set(record.seen)
        if key == codec.key_of(table.chat.id):
            account.early = early
        if record.game is None:
            return
        if table.game and table.game.id == record.game.id:
            self._check_moves(table, account, keys, table.game, record.game)
        if table.game and _turn(table.game) != _turn(record.game):
            account.prompts = []
        table.game, table.secret = record.game, record.secret
        for post in record.outbox.posts:
            if post.serial > account.serials[key]:
                owed = Owed(plain(post.message.text), true_time())
                if post.role is Role.STORY:
                    account.stories.append(owed)
                elif post.role is Role.PROMPT:
                    account.prompts.append(owed)
        account.serials[key] = record.outbox.serial

    def _check_moves(self, table, account, keys, before, after):
        old, new = _moves(before), _moves(after)
        if list(map(_gist, new[: len(old)])) != list(map(_gist, old)):
            self._fail(table, f"a move is lost from the record: {old} became {new}")
        made = [move for move in new[len(old) :] if move.by > 0]
        if (asked := _pending(after)) and not _pending(before) and asked.by > 0:
            made.append(asked)
        elif asked := _pending(before):
            made = [move for move in made if _gist(move) != _gist(asked)]
        made = [move for move in made if not _drawn_for(move, after)]
        self.counts["moves"] += len(made)
        for move in made:
            causes = [key for key in keys if _means(table.actions[key], move)]
            if fresh := [key for key in causes if key not in account.played]:
                account.played.add(fresh[0])
            elif keys or not self._timed_out(account, move):
                twice = any(_means(table.actions[key], move) for key in account.played)
                kind = "doubled or unmeant" if twice else "unmeant"
                self._fail(table, f"a move is {kind}: {move}")
        for key in keys[:1]:
            action = table.actions[key]
            if key not in account.played and _must_play(action, before):
                self._fail(table, f"a move is lost: {action.meant} was stored, not played")

    def _timed_out(self, account, move):
        """Only for somebody who has had his prompt, and his time."""
        seen = min(filter(None, (self._seen(account, each) for each in account.prompts)), default=0)
        had_time = seen and (true_time() - seen >= SHORTEST_TURN or self._leapt >= seen)
        self.counts["time-outs"] += 1
        return isinstance(move, Passed | Drew) and had_time

    def _seen(self, account, owed):
        """When the chat first showed it, if ever."""
        for call, words in account.calls:
            shown = call.result or "not modified" in str(call.error)
            if shown and call.date >= owed.since and owed.text in words:
                return call.date
        return None

    def _read_calls(self):
        tg = self.stage.tg
        calls, self._calls_read = tg.calls[self._calls_read :], len(tg.calls)
        for call in calls:
            if not (words := call.params.get("text") or call.params.get("caption")):
                continue
            words = plain(words) if call.params.get("parse_mode") else words
            reader = call.params.get("chat_id") or tg.pressers[call.params["callback_query_id"]]
            chat = tg.chats.get(reader)
            for table, account in self.tables.items():
                if chat is table.chat and "chat_id" in call.params:
                    account.calls.append((call, words))
                if chat is table.chat or any(person.id == reader for person in table.people):
                    self._check_secret(table, reader, words)

    def _check_secret(self, table, reader, words):
        game, secret = table.game, table.secret
        if game and game.in_round and secret.hand:
            shown = plain(three_cards(secret.hand)) in words
            self.counts["hands shown to a narrator"] += shown
            if secret.seed in words or (shown and reader != game.round.narrator):
                self._fail(table, f"a hand is leaked to {reader}: {words!r}")

    def _fail(self, table, what):
        self.violations.append((table, what))


def _moves(game):
    return [move for round_ in game.rounds for move in round_.moves]


def _turn(game):
    return game.id, game.awaited, game.phase, game.paused, len(_moves(game))


def _pending(game):
    return game.round.pending if game.rounds else None


def _gist(move):
    """What never changes in a move, whatever its answer and its cost."""
    return type(move), move.by, getattr(move, "query", None), getattr(move, "card", None)


def _drawn_for(move, game):
    """The rules draw for a player who is asleep or gone, or whose game is stopped."""
    absent = not (game.running and game.player(move.by).alert)
    return isinstance(move, Drew) and move.at_random and absent


def _means(action, move):
    if action.by != move.by:
        return False
    match action.meant, move:
        case Question(query), Asked():
            return query == move.query
        case Claim(position, kind, moment, number), Claimed():
            return (position, Card(kind, moment, number)) == (move.position, move.card)
        case Draw(position), Drew():
            return position == move.position
        case Pass(), Passed():
            return True
    return action.meant is ANYTHING


def _must_play(action, game):
    """Nothing in the rules refuses a plain question from the awaited player, who can pay for it."""
    his_turn = game.awaited == action.by and game.phase is Phase.ASKING and not game.paused
    return isinstance(action.meant, Question) and his_turn and game.purse != 0 and not game.hold
