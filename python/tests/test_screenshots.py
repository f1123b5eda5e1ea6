import struct
import zlib

import numpy as np
import pytest

import samegame

BOARD = "rgbbg\nggrbr\nbrrgb\nrbgrr\ngbrgb\n"
TILES = np.array([[[220 if cell == channel else 40 for channel in "rgb"] for cell in row] for row in BOARD.split()])
PIXELS = TILES.astype(np.uint8).repeat(20, axis=0).repeat(20, axis=1)


def png():
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBBBBB", 100, 100, 8, 2, 0, 0, 0)
    rows = zlib.compress(b"".join(b"\0" + row.tobytes() for row in PIXELS))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + rows) + chunk(b"IEND")


def test_a_screenshot_is_a_path_bytes_or_pixels(tmp_path):
    path = tmp_path / "shot.png"
    path.write_bytes(png())
    with_alpha = np.dstack([PIXELS, np.full((100, 100), 255, np.uint8)])
    for picture in [path, str(path), png(), PIXELS, with_alpha, np.asfortranarray(PIXELS)]:
        assert str(samegame.Board(picture)) == BOARD
    assert "#28dc28" in samegame.Board(path)._repr_svg_()


def test_keywords_place_the_grid():
    assert str(samegame.Board(PIXELS, crop=(0, 20, 100, 80), size=(4, 5), colours=3)) == BOARD[6:]


def test_bad_pictures_are_refused(tmp_path):
    with pytest.raises(ValueError, match="no board"):
        samegame.Board(np.zeros_like(PIXELS))
    with pytest.raises(ValueError, match="uint8"):
        samegame.Board(PIXELS / 255)
    with pytest.raises(FileNotFoundError):
        samegame.Board(tmp_path / "none.png")
