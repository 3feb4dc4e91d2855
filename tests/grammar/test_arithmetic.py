"""Products, shares, ranks and two links to one card, each against its meaning in plain Python."""

import pytest

from grammar.ast import Obstacle, Unclear
from grammar.reader import read
from tests.grammar.labelled import verdict

N = "[x.number for x in h]"
TWO = "for i, a in enumerate(h) for j, b in enumerate(h) if i != j"
MEANINGS = {
    "gauche fois droite ça fait 6 ?": "h[0].number * h[2].number == 6",
    "le produit des trois valeurs dépasse 8 ?": "h[0].number * h[1].number * h[2].number > 8",
    "les deux plus grosses font 5 ensemble ?": f"sum({N}) - min({N}) == 5",
    "la plus grosse plus la plus petite, ça fait 4 ?": f"max({N}) + min({N}) == 4",
    "la médiane des valeurs vaut 2 ?": f"sorted({N})[1] == 2",
    "une carte est la somme des deux autres ?": f"2 * max({N}) == sum({N})",
    "la droite fait au moins la moitié du total ?": f"2 * h[2].number >= sum({N})",
    "le milieu fait pile un tiers du total ?": f"3 * h[1].number == sum({N})",
    "les deux bords réunis valent le triple du centre ?": f"sum({N}) == 4 * h[1].number",
    "la moyenne des deux premières cartes dépasse 2 ?": "h[0].number + h[1].number > 4",
    "plus de cartes du soir que de personnages sur la carte du milieu ?": (
        "sum(x.moment == 2 for x in h) > h[1].number"
    ),
    "le premier dragon est du soir ?": "[x.moment for x in h if x.kind == 'dragon'][:1] == [2]",
    "le plus gros dragon vaut 2 ?": "max([0] + [x.number for x in h if x.kind == 'dragon']) == 2",
    "le dragon a un voisin qui vaut plus que lui ?": (
        f"any(a.kind == 'dragon' and abs(i - j) == 1 and b.number > a.number {TWO})"
    ),
    "la carte juste après le dragon vaut plus que lui ?": (
        f"any(a.kind == 'dragon' and j == i + 1 and b.number > a.number {TWO})"
    ),
    "deux cartes du même type mais pas au même moment ?": (
        f"any(a.kind == b.kind and a.moment != b.moment {TWO})"
    ),
    "le dragon est avant le félon, qui est avant le tournoi ?": (
        "[x.kind for x in h] == ['dragon', 'felon', 'tournoi']"
    ),
    "les valeurs montent puis stagnent ?": "h[0].number < h[1].number == h[2].number",
    "deux cartes félon ou dragon, de midi avec un protagoniste de plus qu'une carte du matin ?": (
        "sum(a.kind in ('felon', 'dragon') and a.moment == 1 "
        "and any(b.moment == 0 and a.number == b.number + 1 for b in h) for a in h) >= 2"
    ),
    "la gauche dépasse la droite d'au moins 2 ?": "h[0].number - h[2].number >= 2",
    "un dragon sans félon à sa droite ?": (
        "any(a.kind == 'dragon' and all(b.kind != 'felon' for b in h[i + 1 :]) "
        "for i, a in enumerate(h))"
    ),
    "l'écart entre la plus grande et la plus petite est de 2 ?": f"max({N}) - min({N}) == 2",
    "les valeurs sont 1, 1 et 3 dans le désordre ?": f"sorted({N}) == [1, 1, 3]",
}


@pytest.mark.parametrize(("text", "means"), MEANINGS.items())
def test_a_question_is_played_as_it_is_meant(text, means):
    assert verdict({"text": text, "expect": {"act": "question", "means": means}}) == "right"


@pytest.mark.parametrize(
    ("after", "text", "whole"),
    [
        ("gauche fois droite ça fait 4 ?", "et 6 ?", "gauche fois droite ça fait 6 ?"),
        ("les deux plus grosses font 5 ?", "et 4 ?", "les deux plus grosses font 4 ?"),
        ("le dragon a un voisin qui vaut plus que lui ?", "un félon ?", "y a un félon ?"),
    ],
)
def test_a_follow_up_keeps_all_of_the_previous_question_or_none(after, text, whole):
    assert read(text, read(after).query) == read(whole)


@pytest.mark.parametrize(
    "text",
    [
        "la plus grande vaut 7 ?",
        "le tournoi a plus de monde que le produit des valeurs ?",
        "le dragon vaut plus que le félon d'au moins 1 ?",
        "la somme des deux dernières dépasse la gauche d'au moins deux ?",
    ],
)
def test_a_figure_that_no_query_can_hold_is_asked_again(text):
    assert isinstance(read(text), Unclear)


def test_unlike_figures_are_compared_only_over_simple_descriptions():
    text = "plus de cartes dragon du soir que de personnages sur la carte du milieu ?"
    reading = read(text)
    assert (type(reading), reading.obstacle) == (Unclear, Obstacle.TOO_COMPLEX)
