from itertools import islice
from random import Random

from tests.grammar.fuzzing import check, strange_lines


def test_no_line_raises_and_every_offer_reads_back():
    for text, after in islice(strange_lines(Random(1)), 1500):
        check(text, after)
