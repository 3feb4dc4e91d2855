"""The herald tells what happened."""

from typing import assert_never

from grammar.ast import POSITIONS
from tgbot.rules.events import Befell, Change, Event, Milestone, Moved, RoundClosed, RoundOpened
from tgbot.rules.game import Game, Void, Way
from tgbot.rules.moves import Claimed, Drew
from tgbot.views import ending
from tgbot.views.message import Message, lines, paragraphs, rows
from tgbot.views.names import mention, name
from tgbot.views.outcomes import told
from tgbot.views.personas import LEVELS
from tgbot.views.pictures.specs import Cards
from tgbot.views.verbs import Verb, button
from tgbot.views.wording import listed, three_cards, vary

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
    Way.JOURNEE: "☀️ <b>Journée</b> : chacun joue quand il veut, jusqu'à la cloche du soir. "
    "Après ton coup, souffle 30 minutes, ou attends que les autres aient joué.",
    Way.RIVALS: "🛡 <b>Joute</b> contre {rivals}.",
    Way.SOLO: "🛡 <b>Solo</b> : trois manches, et une seule bourse de questions.",
    Way.DEFI: "🗓 <b>Défi du jour</b> : les mêmes cartes pour tout le monde, un seul essai. "
    "Avec /carnet ou /indice, il n'est pas classé.",
}


def tell(game: Game, event: Event, unquoted: int | None = None) -> Message:
    """A move is quoted, unless it is by `unquoted`, whose words everybody has just read."""
    match event:
        case Moved(move=move):
            return Message(told(game, move, event.reason, quoted=move.by != unquoted))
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
            index,
            "Encore trois cartes. On ne jouait pas déjà ?",
            "Trois nouvelles cartes. Où ai-je mis les autres ?",
            "Je bats le paquet ; lui ne me rend pas les coups.",
        )
    title = f"📯 <b>Manche {index + 1} sur {game.length}.</b> {scene}"
    rivals = listed([f"{name(game, p.id)} ({LEVELS[p.level]})" for p in game.players if p.level])
    return paragraphs("" if index else _OPENINGS.get(game.way, "").format(rivals=rivals), title)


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
