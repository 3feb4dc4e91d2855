"""Pictures to test and time. Run as a module, it redraws docs/images."""

from collections import Counter
from collections.abc import Iterable
from io import BytesIO
from itertools import permutations
from pathlib import Path

from PIL import Image

from grammar.ast import KINDS, MOMENTS, NUMBERS, Kind, Moment
from tgbot.rules.cards import DECK, Card
from tgbot.views.pictures.draw import draw
from tgbot.views.pictures.specs import Cards, Notebook, Odds, Picture, Podium, PodiumPlace


def grey(picture: Picture) -> Image.Image:
    """The photo's own brightness, in which a change stays within its squares of 8 pixels."""
    photo = Image.open(BytesIO(draw(picture)))
    photo.draft("L", None)
    return photo


def podium(*scores: tuple[str, int]) -> Podium:
    steps = (
        PodiumPlace(1 + sum(other > score for _, other in scores), name, score)
        for name, score in scores
    )
    return Podium("Le tableau d’honneur", tuple(steps))


def fresh_notebook() -> Notebook:
    """Before any question, by a count over all the deals."""
    deals = Counter(
        tuple(sorted(drawn, key=lambda card: MOMENTS.index(card.moment)))
        for drawn in permutations(DECK.elements(), 3)
    )

    def chances(position: int, attribute: str, values: Iterable[object]) -> tuple[int, ...]:
        tally = Counter(getattr(hand[position], attribute) for hand in deals.elements())
        return tuple(round(100 * tally[value] / deals.total()) for value in values)

    odds = (
        Odds(
            chances(i, "kind", KINDS), chances(i, "moment", MOMENTS), chances(i, "number", NUMBERS)
        )
        for i in range(3)
    )
    return Notebook(len(deals), tuple(odds))


CARDS = Cards(
    "Les trois cartes",
    (
        Card(Kind.TOURNAMENT, Moment.MORNING, 1),
        Card(Kind.DONZELLE, Moment.NOON, 2),
        Card(Kind.DRAGON, Moment.EVENING, 3),
    ),
    ("remise au paquet", "piochée", "devinée"),
)
PODIUM = podium(
    ("Guenièvre", 7), ("Perceval", 4), ("Yvain", 2), ("Bohort", 0), ("Mordred", 0), ("Keu", -3)
)
CROWD = podium(*((f"Gontran de Brocéliande le {i}e du nom", 20 - i) for i in range(30)))
NOTEBOOK = Notebook(
    650,
    (
        Odds((21, 21, 16, 21, 21), (88, 12, 0), (30, 40, 30)),
        Odds((1, 99, 0, 0, 0), (43, 57, 0), (26, 48, 26)),
        Odds((0, 0, 100, 0, 0), (0, 0, 100), (0, 0, 100)),
    ),
)

if __name__ == "__main__":
    english = Cards(
        "The three cards", CARDS.hand, ("back in the deck", "drawn", "claimed"), language="en"
    )
    Path("docs/images/cards-en.jpg").write_bytes(draw(english))
    for name, picture in (("cards", CARDS), ("podium", PODIUM), ("notebook", fresh_notebook())):
        Path(f"docs/images/{name}.jpg").write_bytes(draw(picture))
