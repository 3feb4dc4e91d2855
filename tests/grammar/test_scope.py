"""Which card a word is said of, where a sentence leaves that to its structure."""

import pytest

from tests.grammar.labelled import reading_of
from tests.grammar.meaning import MOVES, meaning

SPELLED_OUT = {
    "le dragon est du soir et le félon aussi ?": "un dragon du soir et un félon du soir ?",
    "le dragon est du soir mais pas le félon ?": (
        "y a un dragon du soir et y a un félon du matin ou de midi ?"
    ),
    "un dragon et un félon tous les deux du soir ?": "un dragon du soir et un félon du soir ?",
    "un dragon à gauche et pas ailleurs ?": "seule la carte de gauche est un dragon ?",
    "y a un dragon, mais aucun le soir ?": "y a un dragon et y a pas de dragon du soir ?",
    "gauche est un dragon, les autres non ?": "seule la carte de gauche est un dragon ?",
    "gauche n'est pas un dragon et droite non plus ?": "y a un dragon à gauche ou à droite ?",
    "aucune ne vaut 3 sauf peut-être la dernière ?": "y a un 3 à gauche ou au centre ?",
    "le dragon est après les deux autres ?": "la carte de droite est un dragon ?",
    "le dragon est avant une carte qui vaut 3 ?": "un dragon avant une carte à 3 protagonistes ?",
    "le dragon est à côté d'un félon qui est du soir ?": "un dragon à côté d'un félon du soir ?",
    "tous les dragons sont à côté d'un félon ?": "y a un dragon qui est pas à côté d'un félon ?",
    "le milieu est strictement le plus gros ?": "le milieu vaut plus que les deux autres ?",
    "c'est 1 2 3 dans le désordre ?": "les nombres sont tous différents ?",
    "dragon, félon, trésor dans le désordre ?": "y a un dragon et un félon et un trésor ?",
    "gauche moins droite égale 1 ?": "gauche a un protagoniste de plus que droite ?",
    "le total est entre 4 et 6 et pair ?": "le total fait 4 ou 6 ?",
    "le dragon et le félon font 6 à eux deux ?": "un dragon à 3 et un félon à 3 ?",
    "le type change à chaque carte ?": "y a deux cartes voisines du même type ?",
    "ça monte puis ça descend ?": "le milieu vaut plus que les deux autres ?",
    "y a un 2 ou un 3 le matin ?": "y a une carte du matin à deux ou trois protagonistes ?",
    "le 3 est un dragon ?": "y a un dragon à trois protagonistes ?",
    "l'écart entre gauche et droite est d'au moins 1 ?": "gauche et droite ont le même nombre ?",
    "gauche moins droite fait 2 ?": "gauche vaut 3 et droite vaut 1 ?",
    "gauche dépasse le milieu de 1 ?": "gauche a un protagoniste de plus que le milieu ?",
    "le total moins la première fait 4 ?": "le milieu et la droite font 4 en tout ?",
    "gauche < milieu < droite ?": "les nombres sont croissants ?",
    "deux cartes du même type et la troisième différente ?": "y a exactement deux sortes ?",
    "une paire, pas un brelan ?": "y a exactement deux sortes ?",
    "deux cartes ont le même type et le même nombre de protagonistes ?": (
        "y a deux cartes avec la même sorte et le même nombre ?"
    ),
    "la plus grosse carte du soir est un dragon ?": (
        "un dragon du soir vaut au moins autant que toute autre carte du soir ?"
    ),
    "le dragon, la carte suivante est un félon ?": "le dragon est juste avant un félon ?",
    "un dragon le matin, un félon le soir ?": "y a un dragon du matin et y a un félon du soir ?",
    "une du matin, une de midi et une du soir ?": "les moments sont tous différents ?",
    "sauf le dragon tout est du matin ?": "tout est du matin sauf le dragon ?",
    "donzelle + matin ?": "une donzelle du matin ?",
    "la première carte du soir est un dragon ?": "un dragon du soir après aucune carte du soir ?",
    "la deuxième plus grosse vaut 2 ?": "la valeur médiane vaut 2 ?",
    "y a qu'une carte du soir et c'est un dragon ?": (
        "y a exactement une carte du soir et y a un dragon du soir ?"
    ),
}


@pytest.mark.parametrize(("text", "plain"), SPELLED_OUT.items())
def test_a_sentence_means_what_it_does_spelled_out(text, plain):
    wanted = reading_of({"text": plain})
    assert wanted["act"] == "question"
    assert meaning(reading_of({"text": text})) == meaning(wanted)


@pytest.mark.parametrize(
    ("after", "text", "plain"),
    [
        ("gauche vaut plus que droite ?", "et moins ?", "droite vaut plus que gauche ?"),
        ("gauche vaut plus que droite ?", "et l'inverse ?", "droite vaut plus que gauche ?"),
        ("gauche vaut plus que droite ?", "autant alors ?", "gauche vaut autant que droite ?"),
        ("y a une carte du soir ?", "une seule ?", "y a exactement une carte du soir ?"),
    ],
)
def test_a_bare_degree_is_said_of_the_previous_question(after, text, plain):
    follow_up = reading_of({"text": text, "after": after})
    assert meaning(follow_up) == meaning(reading_of({"text": plain}))


@pytest.mark.parametrize(
    "text",
    [
        "j'espère qu'il y a pas de donzelle",
        "le dragon, s'il y en a un, est du soir ?",
        "les deux seules cartes du soir sont des dragons ?",
        "un félon et un trésor en même temps ?",
        "le dragon et le félon ont une valeur ?",
    ],
)
def test_a_sentence_that_leaves_a_doubt_plays_nothing(text):
    assert reading_of({"text": text})["act"] not in MOVES
