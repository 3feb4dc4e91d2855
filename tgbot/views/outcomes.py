"""A move, as the herald tells it: the fact first and in full, then perhaps a remark."""

from grammar.ast import Pass, Question
from grammar.writer import name_position, state, write
from tgbot.rules.cards import Card
from tgbot.rules.game import Game
from tgbot.rules.moves import Asked, Claimed, Drew, Passed, Played
from tgbot.rules.radotage import Reason
from tgbot.views.facts import because, protagonists
from tgbot.views.message import lines
from tgbot.views.names import name
from tgbot.views.personas import manner
from tgbot.views.wording import capital, card, signed, vary

# None names a card or says yes or no, so that none can be taken for a clue.
_REMARKS = {
    True: (
        "Je m'en souviens comme d'hier. Mieux, même.",
        "J'y étais, j'avais encore des dents.",
        "Parole de héraut.",
    ),
    False: (
        "J'ai regardé deux fois.",
        "Tu confonds avec l'an dernier.",
        "Je m'en souviendrais. Je crois.",
    ),
}
_REMARK_EVERY = 7  # a prime, so that it does not always fall to the same seat
_JIBES = (
    "",
    "Et c'est moi qui perds la tête ?",
    "Bienvenue dans la confrérie.",
    "",
    "Une tisane ?",
)
_CHEERS = ("Tout me revient !", "Je l'avais sur le bout de la langue.", "Morbleu, c'est cela !")
_YAWNS = ("", "Moi aussi, depuis 1214.", "", "Qu'on lui porte une couverture.")


def told(game: Game, move: Played, reason: Reason | None, quoted: bool) -> str:
    return lines(_quote(game, move) if quoted else "", _outcome(game, move, reason).rstrip())


def _quote(game: Game, move: Played) -> str:
    level = game.player(move.by).level
    match move:
        case Asked():
            words = write(Question(move.query))
        case Claimed():
            words = write(move.card.claimed_at(move.position))
        case Passed() if level:
            words = write(Pass())
        case _:
            return ""
    return f"{name(game, move.by)} : <i>« {manner(level, game.turn)}{words} »</i>"


def _outcome(game: Game, move: Played, reason: Reason | None) -> str:
    who, turn = name(game, move.by), game.turn
    match move:
        case Asked(answer=bool(answer)):
            remark = "" if turn % _REMARK_EVERY else vary(turn // _REMARK_EVERY, *_REMARKS[answer])
            remark = "Cela se déduisait, mais je suis clément." if reason else remark
            fact = f"{'✅ Oui' if answer else '❌ Non'}, {state(move.query, answer)}."
            return lines(fact, remark and f"<i>{remark}</i>")
        case Asked():
            assert reason is not None
            return f"👴 Tu radotes, {who} ! (−1) {because(move, reason)} {vary(turn, *_JIBES)}"
        case Claimed(right=True):
            return lines(
                f"🎉 Oui, {name_position(move.position)}, c'est {card(move.card)}. "
                f"{vary(turn, *_CHEERS)}",
                f"{who} la remporte {_worth(move.card)}",
            )
        case Claimed():
            return lines(
                f"💥 Non, {name_position(move.position)} n'est pas « {card(move.card)} ». "
                f"{vary(turn, 'Raté', 'Tu divagues', 'Patatras')}, {who} ! (−{move.radotage})",
                f"{capital(protagonists(move))}.",
            )
        case Passed(timed_out=True):
            return f"⌛ {who} laisse filer le temps (−{move.radotage}). {vary(turn, *_YAWNS)}"
        case Passed():
            return f"🙊 {who} passe (−{move.radotage})." if move.radotage else f"🙊 {who} passe."
        case Drew():
            how = "reçoit au hasard" if move.at_random else "pioche"
            return (
                f"🎴 {who} {how} {name_position(move.position)} : "
                f"{card(move.card)} {_worth(move.card)}"
            )


def _worth(face: Card) -> str:
    return f"({signed(face.worth)})." + (" Mes condoléances." if face.worth < 0 else "")
