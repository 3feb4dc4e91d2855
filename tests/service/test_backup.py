"""An import checks all that a store could choke on before it writes anything."""

import hashlib
from io import BytesIO

import pytest
from msgspec.json import encode

from tgbot.service.backup import BadBackup, Board, End, Entry, Header, restore

SOUND = Entry("chat:1", b'{"version":1}', None, None)


@pytest.mark.parametrize(
    ("item", "said"),
    [
        (Board("day", 1.0, [(1, 2**70)]), "too large"),
        (Board("day", 1.0, [(-(2**64), 1)]), "too large"),
        (Board("day", 1.0, [(1, 1), (1, 2)]), "twice"),
        (Board("first", 1.0, []), "second time"),
        (Entry("chat:1", b"other", None, None), "second time"),
        (Entry("chat:one", b"{}", 1.0, None), "no chat"),
        (Entry("", b"{}", None, None), "cannot be stored"),
    ],
)
async def test_nothing_is_written_from_a_file_with_one_bad_line(store, item, said):
    lines = list(map(encode, (Header(1), SOUND, Board("first", 1.0, [(1, 1)]), item)))
    end = encode(End(hashlib.sha256(b"".join(lines)).hexdigest()))
    with pytest.raises(BadBackup, match=f"line 4 .*{said}"):
        await restore(store, BytesIO(b"\n".join([*lines, end])))
    assert [key async for key in store.scan()] == [] and await store.boards() == {}
