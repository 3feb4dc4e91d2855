from itertools import pairwise
from random import Random

import pytest
from PIL import Image

from tgbot.views.pictures import mosaic
from tgbot.views.pictures.canvas import Box


@pytest.mark.parametrize("quality", [5, 70, 100])
@pytest.mark.parametrize("downs", [(0, 16), (0, 48, 64, 150)])
@pytest.mark.parametrize("acrosses", [(0, 64), (0, 320, 576, 896), (0, 64, 192)])
def test_tiles_join_into_the_jpeg_of_the_whole_picture(acrosses, downs, quality):
    width, height = acrosses[-1], downs[-1]
    noise = Image.frombytes("RGB", (width, height), Random(0).randbytes(3 * width * height))

    def tile(left, right, top, bottom):
        area = Box(left, top, right - left, bottom - top)
        return mosaic.tile(noise.crop((left, top, right, bottom)), area, width, quality)

    bands = [[tile(*across, *down) for across in pairwise(acrosses)] for down in pairwise(downs)]
    assert mosaic.join(bands) == mosaic.compress(noise, quality)
