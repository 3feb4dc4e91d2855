"""Rankings, a player's own record, and titles."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tgbot.rules.honours import Tally, Title
from tgbot.views.ending import place_mark
from tgbot.views.message import Message, lines, paragraphs, rows
from tgbot.views.names import as_list, as_text
from tgbot.views.verbs import Verb, button
from tgbot.views.wording import count, listed

TOP = 10
SHOWN = "Ton nom paraîtra au classement du défi."
HIDDEN = "Ton nom ne paraîtra plus au classement du défi."
ERASED = (
    "🧽 C'est oublié, et pour une fois exprès : ton palmarès, tes parties et tes classements. "
    "Une partie de groupe en cours garde ton siège, sans ton nom, jusqu'à sa fin. "
    "Si tu as tenté le défi du jour, je m'en souviens jusqu'à demain."
)
TITLES = {
    Title.FIRST_CARD: ("Écuyer dégrossi", "deviner une carte"),
    Title.GLORIOUS: ("Preux parmi les vieux", "finir en tête"),
    Title.SPOTLESS: ("Mémoire d'éléphant", "deviner une carte sans radoter de la partie"),
    Title.HAT_TRICK: ("Oracle de Brocéliande", "deviner trois cartes en une partie"),
    Title.LUCKY: ("Fer à cheval", "deviner dans les quatre premiers coups"),
    Title.SLAYER: ("Terreur des lézards", "gagner deux dragons en une partie"),
    Title.SMITTEN: ("Cœur d'artichaut", "récolter deux donzelles en une partie"),
    Title.RAMBLER: ("Grand Radoteur", "cinq points de radotage en une partie"),
    Title.SLEEPER: ("Loir de la Table Ronde", "laisser filer deux tours"),
    Title.RUINED: ("Bourse plate", "finir sous zéro"),
    Title.VETERAN: ("Relique vivante", "finir dix parties"),
    Title.FAITHFUL: ("Pilier de taverne", "le défi sept jours de suite"),
}


class DayBoard(NamedTuple):
    """The day's défi. A name is None unless its owner agreed to show it."""

    top: Sequence[tuple[str | None, int]]
    players: int
    own: tuple[int, int] | None  # the reader's place and score


def awarded(who: str, titles: Sequence[Title]) -> str:
    """Two at most are announced; the rest are found in the player's record."""
    titles = titles[-2:]
    names = listed(["« {} » ({})".format(*TITLES[title]) for title in titles])
    return names and f"🎖 {who} reçoit {'les titres' if len(titles) > 1 else 'le titre'} {names}."


def group_ranking(tallies: Iterable[Tally]) -> Message:
    best = sorted(tallies, key=lambda tally: (-tally.wins, -tally.points))[:TOP]
    merits = [(tally.wins, tally.points) for tally in best]
    table = [
        f"{place_mark(merits.index(merit) + 1)} {name} : {_figures(tally)}"
        for name, tally, merit in zip(as_list([t.name for t in best]), best, merits, strict=True)
    ]
    empty = "Aucune partie n'a encore été menée à son terme. Pour commencer : /partie."
    return Message(
        lines("🏆 <b>Classement du groupe</b>", *(table or [empty])),
        rows(
            [
                button("🗓 Défi du jour", Verb.RANKING, argument=Verb.DEFI),
                button("🎖 Mon palmarès", Verb.RECORD),
            ]
        ),
    )


def day_ranking(board: DayBoard, public: bool | None) -> Message:
    """`public` is the reader's consent, or None in a group, where it cannot be changed."""
    scores = [score for _, score in board.top]
    table = [
        f"{place_mark(scores.index(score) + 1)} "
        f"{as_text(name) if name else 'Chevalier masqué'} : {count(score, 'point')}"
        for name, score in board.top
    ]
    text = paragraphs(
        lines("🗓 <b>Classement du défi du jour</b>", *(table or ["Personne pour l'instant."])),
        f"Ta place : {board.own[0]} sur {board.players}, avec {count(board.own[1], 'point')}."
        if board.own
        else "Pour y figurer : /defi, en privé et sans aide.",
    )
    if public is None:
        return Message(text)
    label, wish = ("🎭 Masquer mon nom", "non") if public else ("👤 Montrer mon nom à tous", "oui")
    return Message(
        text,
        rows([button(label, Verb.CONSENT, argument=wish), button("🎖 Mon palmarès", Verb.RECORD)]),
    )


def own_record(who: str, tally: Tally, best: int | None = None, streak: int = 0) -> Message:
    titles = (
        f"🎖 <b>{name}</b> : {deed}" if title in tally.titles else f"▫️ {name} : {deed}"
        for title, (name, deed) in TITLES.items()
    )
    head = lines(
        f"<b>Palmarès</b> · {as_text(who)}",
        _figures(tally),
        f"Meilleur solo sans aide : {count(best, 'point')}" if best is not None else "",
        f"🔥 Série de défis : {count(streak, 'jour')}" if streak else "",
    )
    return Message(paragraphs(head, lines(*titles)))


def _figures(tally: Tally) -> str:
    return (
        f"{count(tally.wins, 'victoire')}, {count(tally.points, 'point')} en "
        f"{count(tally.games, 'partie')}"
    )
