"""French, as the pictures spell it."""

from grammar.ast import Kind

KIND_NAMES = {
    Kind.FELON: "félon",
    Kind.TREASURE: "trésor",
    Kind.DRAGON: "dragon",
    Kind.DONZELLE: "donzelle",
    Kind.TOURNAMENT: "tournoi",
}


def figure(number: int) -> str:
    return f"{number:,}".replace(",", " ").replace("-", "−")


def counted(number: int, words: str) -> str:
    """« 1 main possible », « 30 825 mains possibles »."""
    plural = "s" if abs(number) > 1 else ""
    return " ".join([figure(number), *(word + plural for word in words.split())])
