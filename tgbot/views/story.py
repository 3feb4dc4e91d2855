"""The herald tells what happened. The fact comes first and in full."""

from typing import assert_never

from grammar.ast import POSITIONS, Claim, Pass, Question
from grammar.writer import name_position, state, write
from tgbot.rules.cards import Card
from tgbot.rules.events import Befell, Change, Event, Milestone, Moved, RoundClosed, RoundOpened
from tgbot.rules.game import Game, Void, Way
from tgbot.rules.moves import Asked, Claimed, Drew, Passed, Played
from tgbot.rules.radotage import Reason
from tgbot.views import ending
from tgbot.views.facts import because, fact
from tgbot.views.message import Message, lines, paragraphs, rows
from tgbot.views.names import mention, name
from tgbot.views.personas import manner
from tgbot.views.pictures.specs import Cards
from tgbot.views.verbs import Verb, button
from tgbot.views.wording import capital, card, signed, three_cards, vary

DOZED = "😴 Pardon, c'est moi qui m'étais assoupi ! Personne ne perd rien, je retourne le sablier."

_CHANGES = {
    Change.JOINED: "🪑 {} prend place.",
    Change.CAME_BACK: "🪑 {} revient, garde ses points, et rejouera à la prochaine manche.",
    Change.LEFT: "🚪 {} quitte la table.",
    Change.FELL_ASLEEP: "💤 {} s'endort : je saute son tour, sans frais, jusqu'à son réveil.",
    Change.WOKE: "🥱 {} se réveille.",
    Change.STOOD_IN_FOR: "📯 {} ne répond pas : je m'en charge.",
}
_MILESTONES = {
    Milestone.PAUSED: "",
    Milestone.DOZED_OFF: "💤 Toute la table ronfle.",
    Milestone.RESUMED: "▶️ La partie reprend !",
    Milestone.LAST_CALL: "⏳ Dernier appel : la cloche va bientôt sonner !",
    Milestone.BELL: "🔔 La cloche sonne : la journée est finie !",
}
_VOIDS = {
    Void.DONZELLES: "Trois donzelles, c'est certain : manche nulle, sauve qui peut !",
    Void.STALLED: "On tourne en rond sans rien apprendre : manche nulle.",
    Void.GIVEN_UP: "Manche abandonnée, sans frais.",
    Void.DESERTED: "Plus aucun chevalier en lice : manche nulle.",
    Void.CUT_SHORT: "La manche s'arrête là.",
}
_OPENINGS = {
    Way.JOURNEE: "☀️ <b>Journée</b> : chacun joue quand il veut, jusqu'à la cloche du soir.",
    Way.SOLO: "🛡 <b>Solo</b> : trois manches, et une seule bourse de questions.",
    Way.DEFI: "🗓 <b>Défi du jour</b> : les mêmes cartes pour tout le monde, un seul essai. "
    "Avec /carnet ou /indice, il n'est pas classé.",
}


def tell(game: Game, event: Event, typed_by: int | None = None) -> Message:
    """A move is quoted, unless its author has just typed it for all to see."""
    match event:
        case Moved(move=move):
            quote = _quote(game, move) if move.by != typed_by else ""
            return Message(lines(quote, _outcome(game, move, event.reason)))
        case Befell():
            return Message(_CHANGES[event.change].format(name(game, event.player)))
        case RoundOpened():
            return Message(_opening(game, event.index))
        case RoundClosed():
            return _closing(game, event.index)
        case Milestone.FINISHED:
            return ending.results(game)
        case Milestone.CROWNED:
            return Message(ending.crown(game))
        case Milestone():
            return Message(_MILESTONES[event])
    assert_never(event)


def as_claim(move: Claimed) -> Claim:
    return Claim(move.position, move.card.kind, move.card.moment, move.card.number)


def _quote(game: Game, move: Played) -> str:
    level = game.player(move.by).level
    if isinstance(move, Asked):
        words = write(Question(move.query))
    elif isinstance(move, Claimed):
        words = write(as_claim(move))
    elif isinstance(move, Passed) and level:
        words = write(Pass())
    else:
        return ""
    return f"{name(game, move.by)} : <i>« {manner(level, game.turn)}{words} »</i>"


def _outcome(game: Game, move: Played, reason: Reason | None) -> str:
    who, turn = name(game, move.by), game.turn
    match move:
        case Asked(answer=bool(answer)):
            told = f"{'✅ Oui' if answer else '❌ Non'}, {state(move.query, answer)}."
            return lines(told, "Cela se déduisait, mais je suis clément." if reason else "")
        case Asked():
            assert reason is not None
            jibe = vary(turn, "", " Et c'est moi qui perds la tête ?", "", " Bienvenue au club.")
            return f"👴 Tu radotes, {who} ! (−1) {because(move, reason)}{jibe}"
        case Claimed(right=True):
            cheer = vary(turn, "Quelle mémoire !", "Tout me revient !", "Morbleu, c'est cela !")
            return (
                f"🎉 Oui, {name_position(move.position)}, c'est {card(move.card)}. {cheer}\n"
                f"{who} la remporte {_worth(move.card)}."
            )
        case Claimed():
            return (
                f"💥 Non, {name_position(move.position)} n'est pas « {card(move.card)} ». "
                f"{vary(turn, 'Raté', 'Tu divagues', 'Patatras')}, {who} ! (−{move.radotage})\n"
                f"{capital(fact(move).partition(',')[0])}."
            )
        case Passed():
            cost = f" (−{move.radotage})" if move.radotage else ""
            return (
                f"⌛ {who} laisse filer le temps{cost}."
                if move.timed_out
                else f"🙊 {who} passe{cost}."
            )
        case Drew():
            how = "reçoit au hasard" if move.at_random else "pioche"
            return (
                f"🎴 {who} {how} {name_position(move.position)} : "
                f"{card(move.card)} {_worth(move.card)}."
            )
    assert_never(move)


def _worth(face: Card) -> str:
    return f"({signed(face.worth)}{', aïe' if face.worth < 0 else ''})"


def _opening(game: Game, index: int) -> str:
    if game.way is Way.LESSON:
        return ""
    round_ = game.rounds[index]
    if round_.narrator is not None:
        scene = f"{mention(game, round_.narrator)} narre : touche « Voir ma main »."
    elif round_.host is not None:
        scene = f"{name(game, round_.host)} devait narrer : je m'en charge."
    elif index == 0:
        scene = "Je cache trois cartes, rangées du matin (à gauche) au soir (à droite)."
    else:
        scene = vary(
            index, "Encore trois cartes.", "Trois nouvelles cartes.", "Je bats le paquet, et voilà."
        )
    title = f"📯 <b>Manche {index + 1} sur {game.length}.</b> {scene}"
    return paragraphs(_OPENINGS.get(game.way, "") if index == 0 else "", title)


def _closing(game: Game, index: int) -> Message:
    round_ = game.rounds[index]
    assert round_.hand is not None
    notes = dict.fromkeys(POSITIONS, "remise au paquet" if round_.won else "")
    for move in round_.moves:
        if isinstance(move, Drew) or (isinstance(move, Claimed) and move.right):
            notes[move.position] = "piochée" if isinstance(move, Drew) else "devinée"
    left, centre, right = notes.values()
    text = lines(
        _VOIDS[round_.void] if round_.void else "",
        f"<b>Les cartes de la manche {index + 1}</b>",
        three_cards(round_.hand),
    )
    review = button("🔎 Revoir la manche", Verb.REVIEW, game, index) if round_.moves else None
    return Message(
        paragraphs(text, ending.scores(game) if game.ending is None else ""),
        rows([review]),
        Cards("Les trois cartes", round_.hand, (left, centre, right)),
    )
