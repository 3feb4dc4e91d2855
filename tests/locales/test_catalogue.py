"""The catalogues hold every key that the code asks for, and no other."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest
from fluent.runtime import FluentResource
from fluent.syntax.ast import Junk, Message

import tgbot
from grammar.ast import Attribute, Move, Obstacle
from grammar.reader import read
from tgbot.handlers.commands import typed_verbs
from tgbot.handlers.options import fold
from tgbot.locales.catalogue import (
    DEFAULT,
    FOLDER,
    cases,
    figure,
    in_every_language,
    languages,
    speaking,
    tr,
)
from tgbot.rules.events import Change, Milestone
from tgbot.rules.game import Ending, Level, Void
from tgbot.rules.modes import MODES, opened_by
from tgbot.rules.radotage import Given
from tgbot.rules.refusals import No, Wait
from tgbot.rules.titles import Title
from tgbot.views.commands import Verb, spellings
from tgbot.views.wording import hands, points

SOURCE = [
    node
    for file in Path(tgbot.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(file.read_text("utf-8")))
]
VARIED = "dialogue-ambiguous", "prompt-turn"
BY_MEMBER = {
    "bots-level": Level,
    "bots-names": Level,
    "commands-word": [verb for verb in Verb if verb.isalpha()],
    "dialogue-obstacle": Obstacle,
    "ending-head": Ending,
    "events-milestone": set(Milestone) - {Milestone.FINISHED, Milestone.CROWNED},
    "events-player": Change,
    "events-void": Void,
    "facts-given": Given,
    "menus-alike": Attribute,
    "rankings-deed": Title,
    "rankings-title": Title,
    "refusals-no": No,
    "refusals-wait": Wait,
}


def catalogue(language):
    """Each key's variables."""
    found = {}
    for file in (FOLDER / language).iterdir():
        text = file.read_text("utf-8")
        for entry in FluentResource(text).body:
            assert not isinstance(entry, Junk), entry.content
            if isinstance(entry, Message):
                key = entry.id.name
                assert key.startswith(file.name.replace(".ftl", "-")) and key not in found
                found[key] = set(re.findall(r"\$(\w+)", text[entry.id.span.end : entry.span.end]))
    return found


KEYS = catalogue(DEFAULT)
every_language = pytest.mark.parametrize("language", languages())


def words_of(language):
    """Those of its texts, without the keys and the comments."""
    text = "".join(file.read_text("utf-8") for file in (FOLDER / language).iterdir())
    return set(
        re.findall(r"[a-zà-ÿœ]{2,}", re.sub(r"(?m)^#.*|^\s*[.\w-]+ =|\$\w+", "", text).lower())
    )


@every_language
def test_every_catalogue_has_the_same_keys_cases_and_variables(language):
    fixed = [key for key in KEYS if not key.startswith("quips-") and key not in VARIED]
    usual = {key: set(cases(key)) for key in fixed}
    with speaking(language):
        assert (catalogue(language), {key: set(cases(key)) for key in fixed}) == (KEYS, usual)


def test_no_typed_word_means_two_things():
    for key in ("commands-word", "options-word"):
        meanings = defaultdict(set)
        for case in set(cases(key)) - {"cancel"}:
            for word in " ".join(in_every_language(key, case)).split():
                meanings[word].add(case)
        assert {word: found for word, found in meanings.items() if len(found) > 1} == {}


@every_language
def test_every_command_that_a_text_names_exists_and_every_example_is_read(language):
    text = "".join(file.read_text("utf-8") for file in (FOLDER / language).iterdir())
    with speaking(language):
        own = {spellings(verb)[0] for verb in typed_verbs().values()}
    assert set(re.findall(r"(?<![\w<])/([a-z]+)", text)) - own == set()
    examples = re.findall(r"[«“] ?([^{«»“”]*\?|(?:je p|I claim|I pass)[^«»“”]*)", text)
    assert len(examples) > 15
    assert [one for one in examples if not isinstance(read(one, None, language), Move)] == []


def literal(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def calls(*names):
    found = (node for node in SOURCE if isinstance(node, ast.Call))
    return [
        call for call in found if getattr(call.func, "id", "") in names and literal(call.args[0])
    ]


def test_no_key_is_missing_or_unused():
    files = "|".join({key.partition("-")[0] for key in KEYS})
    named = {
        text for text in map(literal, SOURCE) if re.fullmatch(rf"({files})-[a-z-]+", text or "")
    }
    asked = {literal(call.args[0]) for call in calls("tr", "vary", "cases")}
    assert named | asked | {f"modes-{name}" for name in MODES} == set(KEYS)


def test_every_call_names_a_case_that_exists_and_gives_what_it_needs():
    for call in calls("tr", "vary"):
        key, given = literal(call.args[0]), {keyword.arg for keyword in call.keywords}
        if case := call.args[1:] and literal(call.args[1]):
            assert case in cases(key), key
        elif None not in given:
            assert given == KEYS[key], key


@pytest.mark.parametrize("key", BY_MEMBER)
def test_every_member_has_its_text(key):
    assert set(cases(key)) == {member.name.lower() for member in BY_MEMBER[key]}


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_every_mode_has_its_texts(mode):
    needed = ["command", "menu"] * (opened_by(mode.command) is mode) + ["opening"] * (
        not mode.guided
    )
    assert set(cases(f"modes-{mode.name}")) >= set(needed)


def test_numbers_agree():
    assert [points(n) for n in (-2, -1, 0, 1, 2)] == [
        "−2 points",
        "−1 point",
        "0 point",
        "1 point",
        "2 points",
    ]
    assert hands(30_825) == f"{figure(30_825)} mains" == "30\u00a0825 mains"


def test_an_argument_is_never_read_as_fluent():
    name = '{ $who } { "x" } {0} %s'
    assert tr("ending-glory", who=name) == f"La gloire revient à {name} !"


def test_a_missing_argument_is_an_error_and_never_a_hole_in_the_text():
    with pytest.raises(ValueError, match="who"):
        tr("ending-glory")


@every_language
def test_no_command_that_needs_its_argument_can_be_tapped_without_it(language):
    """A tap sends a command only as far as the space."""
    with speaking(language):
        options = set(cases("options-word")) - {"filler"}
        arguments = {word for case in options for word in tr("options-word", case).split()}
        arguments |= set(tr("dates-word", "yesterday").split()) | set(languages())
    for file in (FOLDER / language).iterdir():
        text = re.sub(
            "<code>.*?</code>|^#.*|.*menu =.*|.*[.]move =.*",
            "",
            file.read_text("utf-8"),
            flags=re.M,
        )
        followers = re.findall(r"(?<![\w<])/[a-z]+ ([\w-]+)", fold(text))
        assert [word for word in followers if word in arguments or word[0].isdigit()] == [], (
            file.name
        )
