"""One language's lexicon, markers and parser, loaded on first use."""

from functools import cache
from pathlib import Path

from grammar.folders import folder_of
from grammar.markers import PASSES
from grammar.parser import Parser
from grammar.rulebook import Rulebook, rules
from grammar.words.emoji import sort_emoji
from grammar.words.folding import Word
from grammar.words.lexicon import Lexicon
from grammar.words.repair import Repairer
from grammar.words.tokens import Line


class Language:
    def __init__(self, folder: Path) -> None:
        self.lexicon = Lexicon(folder)
        self.repairer = Repairer(self.lexicon)
        texts = list(rules(folder))
        self.rules = Rulebook(rule for rule in texts if rule[0] not in PASSES)
        self.markers = Rulebook(rule for rule in texts if rule[0] in PASSES)
        self.parser = Parser(folder)

    def words(self, text: str) -> list[Word]:
        return self.repairer.repair(self.lexicon.split(text))

    def tokenize(self, words: list[Word]) -> Line:
        return self.rules.rewrite("settle", Line(sort_emoji(self.lexicon.look_up(words))))


@cache
def load(code: str) -> Language:
    """Raises `UnknownLanguage`."""
    return Language(folder_of(code))
