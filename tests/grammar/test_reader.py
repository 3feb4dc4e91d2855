"""A line as a player types it, and what the bot takes it to mean, in the bot's own words."""

import pytest

from grammar.ast import (
    Ambiguous,
    Answer,
    Attribute,
    Chatter,
    Claim,
    Count,
    Draw,
    Kind,
    Moment,
    Move,
    Obstacle,
    Open,
    Pass,
    Position,
    Question,
    Same,
    Unclear,
)
from grammar.reader import is_plain, read, read_values
from grammar.writer import write

MOVES = {
    "ya 1 dragon?": "Y a-t-il un dragon ?",
    "y a pas de dragon ?": "Y a-t-il un dragon ?",
    "c t le soir le dragon": "Y a-t-il un dragon du soir ?",
    "🐉🐉 ⬅️ ?": "La carte de gauche est-elle un dragon à deux protagonistes ?",
    "Y a une carte du soir ? 🐉": "Y a-t-il une carte du soir ?",
    "La première est-elle un félon, un trésor ou un dragon ?": (
        "La carte de gauche est-elle un félon, un trésor ou un dragon ?"
    ),
    "un dragon à gauche, euh non, à droite ?": "La carte de droite est-elle un dragon ?",
    "un dragon pas à gauche mais à droite, c'est ça ?": "La carte de droite est-elle un dragon ?",
    "y a un dragon à gauche, au centre ou à droite ?": "Y a-t-il un dragon ?",
    "un félon à gauche et le soir ?": "La carte de gauche est-elle un félon du soir ?",
    "un trésor à une extrémité ?": "Y a-t-il un trésor à gauche ou à droite ?",
    "un trésor dans les deux dernières ?": "Y a-t-il un trésor au centre ou à droite ?",
    "la 1 et la 2 sont du matin ?": (
        "Les cartes de gauche et du centre sont-elles toutes deux du matin ?"
    ),
    "y a une carte dragon ou une carte félon ?": "Y a-t-il un félon ou un dragon ?",
    "y a un dragon ou y a un félon ?": "Y a-t-il un félon ou un dragon ?",
    "un dragon le matin ou le soir ?": "Y a-t-il un dragon du matin ou du soir ?",
    "un tournoi le soir, en soirée ?": "Y a-t-il un tournoi du soir ?",
    "à droite, c'est avant le soir ?": "La carte de droite est-elle du matin ou de midi ?",
    "à gauche, c'est après le matin ?": "La carte de gauche est-elle de midi ou du soir ?",
    "un dragon ailleurs qu'au milieu ?": "Y a-t-il un dragon à gauche ou à droite ?",
    "une carte n'est pas du soir ?": "Y a-t-il une carte du matin ou de midi ?",
    "le dragon n'est pas du soir ?": "Y a-t-il un dragon du soir ?",
    "un personnage ou deux à gauche ?": "La carte de gauche a-t-elle un ou deux protagonistes ?",
    "la donzelle était seule ?": "Y a-t-il une donzelle à un seul protagoniste ?",
    "un seul dragon à droite ?": "La carte de droite est-elle un dragon à un seul protagoniste ?",
    "c'est impair au centre ?": "La carte du centre a-t-elle un ou trois protagonistes ?",
    "plus de 2 à gauche ?": "La carte de gauche a-t-elle trois protagonistes ?",
    "moins de deux à gauche ?": "La carte de gauche a-t-elle un seul protagoniste ?",
    "3 persos à droite ?": "La carte de droite a-t-elle trois protagonistes ?",
    "deux soirs ?": "Y a-t-il au moins deux cartes du soir ?",
    "y a deux 3 ?": "Y a-t-il au moins deux cartes à trois protagonistes ?",
    "y a que deux cartes du soir ?": "Y a-t-il exactement deux cartes du soir ?",
    "une carte dragon au maximum ?": "Y a-t-il au plus une carte dragon ?",
    "y a que des félons ?": "Les trois cartes sont-elles toutes des félons ?",
    "une seule sorte ?": "Les trois cartes sont-elles de la même sorte ?",
    "t'as une paire ?": "Y a-t-il au moins deux cartes de la même sorte ?",
    "moins de monde à gauche qu'à droite ?": (
        "La carte de droite a-t-elle plus de protagonistes que celle de gauche ?"
    ),
    "entre 5 et 7 en tout ?": "Y a-t-il 5, 6 ou 7 protagonistes en tout ?",
    "au moins 8 au total ?": "Y a-t-il au moins 8 protagonistes en tout ?",
    "Bon, pas de dragon. Y a une carte du soir ?": "Y a-t-il une carte du soir ?",
    "dsl j'étais au téléphone, ya un félon ?": "Y a-t-il un félon ?",
    "droite dragon soir 2": "Je propose deux dragons le soir, à droite.",
    "je propose 2 dragons, pardon 3, à droite": "Je propose trois dragons, à droite.",
    "jprends la 3": "Je prends la carte de droite.",
    "aucune idée, je passe": "Je passe.",
}


@pytest.mark.parametrize(("text", "meant"), MOVES.items())
def test_a_move(text, meant):
    assert write(read(text)) == meant


@pytest.mark.parametrize(
    ("before", "text", "meant"),
    [
        ("un dragon à gauche ?", "et à droite ?", "La carte de droite est-elle un dragon ?"),
        ("un dragon à gauche ?", "elle est du soir ?", "La carte de gauche est-elle du soir ?"),
        ("un dragon à gauche ?", "y a un félon ?", "Y a-t-il un félon ?"),
        ("y a un dragon ?", "il est du soir ?", "Y a-t-il un dragon du soir ?"),
        ("2 cartes du soir ?", "et trois ?", "Les trois cartes sont-elles toutes du soir ?"),
        ("un dragon à gauche ?", "trésor ?", "La carte de gauche est-elle un trésor ?"),
        ("y a un dragon ?", "y en a un autre ?", "Y a-t-il au moins deux cartes dragon ?"),
        ("6 en tout ?", "et 7 ?", "Y a-t-il 7 protagonistes en tout ?"),
    ],
)
def test_a_follow_up_leans_on_the_previous_question(before, text, meant):
    assert write(read(text, read(before).query)) == meant


def test_a_query_is_canonical_whatever_order_it_was_said_in():
    assert read("un dragon, un félon ou un dragon, à droite ou à gauche ?") == Question(
        Count((Position.LEFT, Position.RIGHT), (Kind.FELON, Kind.DRAGON))
    )


@pytest.mark.parametrize(
    ("text", "sure"),
    [
        ("je propose deux dragons le soir à droite", True),
        ("jpropose 1 seul dragon le swar a drt", True),
        ("deux dragons le soir à droite", False),
        ("je propose un dragon le soir à droite", False),
        ("je propose deux dragons à droite", False),
        ("je propose deux dargons le soir à droite", False),
        ("je propose deux dragons le soir à droite, advienne la suite", False),
        ("je propose deux dragons le soir à droite saperlotte ventripotente", False),
    ],
)
def test_a_claim_is_sure_only_when_nothing_was_guessed(text, sure):
    assert read(text).sure is sure


def test_an_ambiguous_line_gets_its_readings():
    assert [write(move) for move in read("y a 2 dragons ?").readings] == [
        "Y a-t-il au moins deux cartes dragon ?",
        "Y a-t-il un dragon à deux protagonistes ?",
    ]
    afternoon = read("je propose deux dragons l'après-midi à droite")
    assert isinstance(afternoon, Ambiguous)
    assert [(claim.moment, claim.sure) for claim in afternoon.readings] == [
        (Moment.NOON, False),
        (Moment.EVENING, False),
    ]


@pytest.mark.parametrize(
    ("text", "first", "offers"),
    [
        ("c'est quoi à gauche ?", "La carte de gauche est-elle un félon ?", 5),
        ("où est le dragon ?", "La carte de gauche est-elle un dragon ?", 3),
        ("le dragon, c'était quand ?", "Y a-t-il un dragon du matin ?", 3),
        ("à droite, matin, midi ou soir ?", "La carte de droite est-elle du matin ?", 3),
        ("ils sont combien à droite ?", "La carte de droite a-t-elle un seul protagoniste ?", 3),
        ("combien de dragons ?", "Y a-t-il un dragon ?", 3),
    ],
)
def test_an_open_question_gets_closed_ones_to_pick_from(text, first, offers):
    reading = read(text)
    assert isinstance(reading, Open)
    assert (write(reading.offers[0]), len(reading.offers)) == (first, offers)


@pytest.mark.parametrize(
    ("text", "word", "offer"),
    [
        ("Le dragon était-il Vert ?", "Vert", "Y a-t-il un dragon ?"),
        ("y a un melon à droite ?", "melon", "La carte de droite est-elle un félon ?"),
        ("le marin, c'était le trésor ?", "marin", "Y a-t-il un trésor du matin ?"),
    ],
)
def test_an_unread_line_names_the_word_and_offers_the_nearest_reading(text, word, offer):
    reading = read(text)
    assert (reading.obstacle, reading.word, write(reading.offers[0])) == (
        Obstacle.WORD,
        word,
        offer,
    )


def test_two_questions_are_offered_one_by_one():
    reading = read("un dragon à gauche ? et un trésor à droite ?")
    assert reading.obstacle is Obstacle.TWO_QUESTIONS
    assert [write(move) for move in reading.offers] == [
        "La carte de gauche est-elle un dragon ?",
        "La carte de droite est-elle un trésor ?",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Le griffon, c'était le soir ?",
        "à gauche, un griffon, le soir ?",
        "y a un 🦄 à gauche ?",
        "y a un dragon, dans une grotte ?",
        "que des dragons le soir ?",
        "je propose deux dragons le soir à droite, euh non",
        "je propose deux dragons le soir à droite, je rigole",
        "je ne propose pas deux dragons le soir à droite",
        "je ne passe pas",
        "il a demandé : y a un dragon ?",
        "ah, donc pas de dragon",
        "on joue ce soir ?",
        "est-ce qu'il y a un chevalier ?",
        "répète",
        "y a un dragon ? euh non deux",
        "je parie que oui",
        "4 protagonistes à gauche ?",
    ],
)
def test_what_may_not_have_been_meant_is_not_played(text):
    assert isinstance(read(text), Ambiguous | Unclear | Chatter)


def test_the_narrator_answers():
    assert read("ouais !") == Answer(True)
    assert read("oui, euh non") == read("non, il n'y a pas de dragon") == Answer(False)


def test_a_flourish_answers_but_does_not_confirm():
    assert is_plain("ouais ouais, messire !")
    assert not any(map(is_plain, ["oui tu as de la chance", "oui ?", "bon"]))


def test_a_long_line_is_refused_at_once():
    assert isinstance(read("y a un dragon ?".ljust(500)), Question)
    assert read("y a un dragon ?".ljust(501)) == Unclear(Obstacle.TOO_LONG)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("le soir", Claim(moment=Moment.EVENING)),
        ("euh, celle du milieu stp", Claim(Position.CENTRE)),
        ("2", Claim(number=2)),
        ("un", Claim(number=1)),
        ("ils étaient trois", Claim(number=3)),
        ("dragon, matin", Claim(kind=Kind.DRAGON, moment=Moment.MORNING)),
        ("le soir ?", None),
        ("pas le soir", None),
        ("gauche ou droite", None),
        ("le soir chez moi", None),
        ("à ce soir", None),
        ("4", None),
        ("oui", None),
        ("", None),
    ],
)
def test_bare_values(text, values):
    assert read_values(text) == values


@pytest.mark.parametrize(
    "text", ["pas celle de gauche", "je prends pas celle de gauche", "je ne pioche pas à gauche"]
)
def test_a_card_that_is_refused_at_the_draw_leaves_the_two_others(text):
    assert read(text) == Ambiguous((Draw(Position.CENTRE), Draw(Position.RIGHT)))


@pytest.mark.parametrize(
    "text",
    [
        "je propose pas deux dragons le soir à droite",
        "je propose deux dragons le soir, pas à droite",
        "je passe pas",
        "je vais pas passer",
        "je prends tout sauf la gauche",
        "a t a l'heure <3",
        "moi aussi je joue",
    ],
)
def test_a_denial_or_a_heart_plays_nothing(text):
    assert not isinstance(read(text), Move)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("je passe jsuis dans le métro", Pass()),
        ("non, pas de dragon, tu rêves", Answer(False)),
        ("oui tu as de la chance", Answer(True)),
        ("au pif", Draw()),
        (
            "c'est moi qui ai occis les trois dragons du soir, à droite !",
            Claim(Position.RIGHT, Kind.DRAGON, Moment.EVENING, 3),
        ),
        (
            "Entre deux bouchées de pizza 🍕 : gauche et milieu, même moment ?",
            Question(Same(Attribute.MOMENT, (Position.LEFT, Position.CENTRE))),
        ),
    ],
)
def test_a_clean_move_inside_chatter_is_still_a_move(text, reading):
    assert read(text) == reading
