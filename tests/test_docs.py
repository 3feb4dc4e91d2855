"""The manual says what the product does."""

import re
import shlex
from pathlib import Path

import pytest

from grammar.ast import Move
from grammar.reader import read
from tests.support.process import Installation
from tgbot.handlers.commands import typed_verbs
from tgbot.locales.catalogue import languages, speaking
from tgbot.views.commands import spellings

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text() for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
GUIDES = {"fr": PAGES[ROOT / "docs/guide.md"], "en": PAGES[ROOT / "docs/guide-en.md"]}
TRANSCRIPTS = [
    pytest.param(*found, id=page.name)
    for page, text in PAGES.items()
    for found in re.findall(r"```console\n\$ cacochymes (play.*?)\n(.*?)```", text, re.DOTALL)
]


@pytest.mark.parametrize(("command", "transcript"), TRANSCRIPTS)
async def test_a_transcript_is_real(tmp_path, command, transcript):
    """Lines may be left out, or cut short by « … »."""
    typed = re.findall(r"^\w+ > (.*\n)", transcript, re.MULTILINE)
    done = await Installation(tmp_path).run(*shlex.split(command), input="".join(typed))
    printed = iter(done.stdout.splitlines())
    for line in transcript.splitlines():
        start, cut, _ = line.partition("…")
        assert any(real.startswith(start) if cut else real == line for real in printed), line


@pytest.mark.parametrize("language", languages())
def test_the_guide_names_every_chat_command_and_no_other(language):
    with speaking(language):
        commands = {spellings(verb)[0] for verb in typed_verbs().values()}
    assert set(re.findall(r"`/(\w+)", GUIDES[language])) == commands


@pytest.mark.parametrize("language", languages())
def test_every_example_in_the_guide_is_read_as_a_move(language):
    examples = re.findall(r"[«“] ?((?:je p|I claim |I pass)[^»”]*|[^«“»”]*\?)", GUIDES[language])
    assert len(examples) > 10
    assert [one for one in examples if not isinstance(read(one, None, language), Move)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', PAGES[page])
    assert [link for link in links if not (page.parent / link).exists()] == []
