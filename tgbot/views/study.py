"""The notebook and the review: what follows from what was said."""

from fractions import Fraction

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS, Question
from grammar.writer import name_position, name_value, write
from tgbot.knights.odds import odds
from tgbot.knights.review import Entry, Review, review
from tgbot.rules.game import Game, Way
from tgbot.rules.modes import possible
from tgbot.rules.moves import Asked, Claimed
from tgbot.views.message import Message, grid, lines, paragraphs
from tgbot.views.names import name
from tgbot.views.pictures.specs import Notebook, Odds
from tgbot.views.verbs import Verb, button
from tgbot.views.wording import card, count, percent, value

UNRANKED = "Avec cette aide, ton défi du jour ne sera pas classé."
_MOST_ENTRIES = 14


def notebook(game: Game) -> Message:
    hands = possible(game).bit_count()
    groups = (KINDS, MOMENTS, NUMBERS)
    columns, texts = [], []
    for position, chances in zip(POSITIONS, odds(game), strict=True):
        shares = {one: percent(chance) for one, chance in chances.items()}
        columns.append(Odds(*(tuple(shares[one] for one in group) for group in groups)))
        told = (
            ", ".join(f"{name_value(one)} ({shares[one]} %)" for one in group if shares[one])
            for group in groups
        )
        texts.append(lines(f"<b>{value(position)}</b>", *told))
    head = f"📓 <b>Carnet</b> : {count(hands, 'main')} encore en lice."
    warning = UNRANKED if game.way is Way.DEFI else ""
    return Message(paragraphs(head, *texts, warning), picture=Notebook(hands, tuple(columns)))


def round_review(game: Game, index: int) -> Message:
    found = review(game, index)
    entries = [line for entry in found.entries if (line := _entry(game, entry))]
    return Message(
        paragraphs(
            f"🔎 <b>La manche {index + 1}, si ma mémoire est bonne</b>",
            "Chaque réponse écarte des mains, c'est-à-dire des trios de cartes possibles.",
            lines("…" * (len(entries) > _MOST_ENTRIES), *entries[-_MOST_ENTRIES:]),
            _verdict(game, found),
        )
    )


def game_review(game: Game) -> Message:
    played = [index for index, round_ in enumerate(game.rounds) if round_.moves]
    verdicts = (lines(f"<b>Manche {i + 1}</b>", _verdict(game, review(game, i))) for i in played)
    details = [button(f"Manche {i + 1}", Verb.REVIEW, game, i) for i in played]
    return Message(
        paragraphs("🔎 <b>La partie, si ma mémoire est bonne</b>", *verdicts),
        grid(details, 4),
    )


def _entry(game: Game, entry: Entry) -> str:
    move, who = entry.move, name(game, entry.move.by)
    if isinstance(move, Asked):
        ruled_out = entry.before - entry.after
        effect = (
            f"écarte {count(ruled_out, 'main')} ({percent(Fraction(ruled_out, entry.before))} %)"
            if ruled_out
            else "n'apprend rien"
        )
        answer = {True: "Oui", False: "Non", None: "Radotage"}[move.answer]
        return f"• {who} : « {write(Question(move.query))} » {answer} : {effect}."
    if isinstance(move, Claimed) and entry.chance is not None:
        risk = "à coup sûr" if entry.chance == 1 else f"avec {percent(entry.chance)} % de chances"
        return f"• {who} propose {card(move.card)}, {risk} : {'gagné' if move.right else 'raté'}."
    return ""


def _verdict(game: Game, found: Review) -> str:
    best, missed = found.best, found.missed
    praise = blame = ""
    if best and isinstance(best.move, Asked):
        praise = (
            f"⭐ Meilleure question : « {write(Question(best.move.query))} » "
            f"({name(game, best.move.by)})"
        )
    if missed:
        blame = (
            f"🙈 Au coup {missed.move_number}, {name_position(missed.position)} était certaine "
            f"({card(missed.card)}), et {name(game, missed.by)} l'a laissée filer !"
        )
    return lines(praise, blame) or "Rien à signaler, ou alors j'ai oublié."
