"""The boundaries that import-linter cannot see."""

import ast
from pathlib import Path

import tgbot

ROOT = Path(tgbot.__file__).parent
ABOVE_THE_RULES = "views", "chat", "handlers", "service", "telegram", "terminal"
NODES = [
    (f"{file.relative_to(ROOT).as_posix()}:{node.lineno}", node)
    for package in ABOVE_THE_RULES
    for file in (ROOT / package).rglob("*.py")
    for node in ast.walk(ast.parse(file.read_text("utf-8")))
    if isinstance(node, ast.expr)
]


def test_only_the_rules_change_a_game():
    owners = {"game", "running", "previous", "player", "knight", "round", "round_"}
    assert [
        place
        for place, node in NODES
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value).rpartition(".")[2] in owners
    ] == []


def test_only_the_handler_that_opens_a_game_asks_which_mode_it_has():
    def is_a_mode(node):
        return (
            ast.unparse(node).endswith(".mode")
            or getattr(getattr(node, "func", None), "id", "") == "mode_of"
        )

    assert {
        place.partition(":")[0]
        for place, node in NODES
        if isinstance(node, ast.Compare)
        and is_a_mode(node.left)
        and ast.unparse(node.comparators[0]) != "MODES"
    } <= {"handlers/new_game.py"}
