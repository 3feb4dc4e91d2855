"""How long each kind of picture takes to draw, and what it weighs."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from time import perf_counter

from PIL import Image

from tests.views.pictures.samples import CARDS, CROWD, PODIUM, fresh_notebook, grey
from tgbot.views.pictures.draw import draw, encode
from tgbot.views.pictures.specs import Picture

RUNS = 40


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def measure(name: str, picture: Picture) -> str:
    first = milliseconds(lambda: draw(picture))
    blank = Image.new("RGB", grey(picture).size, "white")
    runs = [
        (milliseconds(lambda: draw(picture)), milliseconds(lambda: encode(blank)))
        for _ in range(RUNS)
    ]
    warm, floor = map(median, zip(*runs, strict=True))
    pixels = f"{blank.width}×{blank.height}"
    weight = len(draw(picture)) / 1000
    return f"{name:<14}{pixels:>10}{weight:>6.0f}{first:>10.1f}{warm:>9.2f}{warm / floor:>9.2f}"


def main() -> None:
    pictures: dict[str, Picture] = {
        "cards": CARDS,
        "podium of 6": PODIUM,
        "podium of 30": CROWD,
        "notebook": fresh_notebook(),
    }
    print(f"{'':<14}{'pixels':>10}{'KB':>6}{'first ms':>10}{'warm ms':>9}{'× blank':>9}")
    # A new process for each, so that its first picture finds every cache empty.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for row in pool.map(measure, pictures, pictures.values()):
            print(row)


if __name__ == "__main__":
    main()
