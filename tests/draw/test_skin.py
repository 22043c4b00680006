"""A skin of Minesweeper X, from its file to the window's pixels."""

import struct
from random import Random

import pygame
import pytest
from pygame import Color, Surface

from sweeper.base import paths
from sweeper.control.face import Mood
from sweeper.control.status_line import status_line
from sweeper.draw.board import skin
from sweeper.draw.board.skin import read_skin
from sweeper.draw.board.surface import tiles_for
from sweeper.rules import BLAST, CLOSED, FLAG, MINE, QUESTION, WRONG_FLAG, ZERO
from sweeper.settings.commands import Command
from sweeper.settings.file import SettingsFile
from sweeper.settings.themes import LIGHT, THEMES
from tests.support import arcade
from tests.support.checkers.colours import contrast, to_image
from tests.support.desktop import opened as opened_on_a_desktop
from tests.support.desktop import wait_for
from tests.support.player import BOARD
from tests.support.rig import Rig, assert_no_stale_pixels
from tests.support.skins import bmp, digit_place, draw_sheet, face_place, tile_place, write_skin

SHEET = draw_sheet()
TEAL = (0, 128, 128)  # its closed tiles
ROW = "Skin of Minesweeper X"
NAMES = {CLOSED: "closed", FLAG: "flag", MINE: "mine", BLAST: "blast", WRONG_FLAG: "wrong"}
NAMES |= {QUESTION: "question"} | {ZERO + number: number for number in range(9)}


def rgb(picture):
    return pygame.image.tobytes(picture, "RGB")


def colours(picture):
    return {colour for _, colour in to_image(picture).getcolors(picture.width * picture.height)}


def enlarged(place, size):
    return rgb(pygame.transform.scale(SHEET.subsurface(place), size))


def cell_picture(rig, cell):
    return rig.picture().subsurface(rig.played_board.grid().rect(cell))


def shows(rig, cell, name):
    picture = cell_picture(rig, cell)
    return rgb(picture) == enlarged(tile_place(name), picture.size)


def wears_the_skin(rig):
    rig.app.close_overlays()
    rig.wait(0.3)
    return shows(rig, 0, "closed")


def shows_face(rig, name):
    place = rig.app.canvas.device(rig.places.face)
    return rig.pixels(place) == enlarged(face_place(name), place.size)


def drop(rig, path):
    rig.post(pygame.DROPFILE, file=str(path))
    rig.wait(0.3)


def write_settings(home, text):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(text, encoding="utf-8")


@pytest.fixture
def skinned(home):
    write_skin(home / "mine.bmp")
    with Rig(home, skin="mine.bmp") as rig:
        rig.lay(*BOARD)
        rig.wait(0.1)
        yield rig


@pytest.mark.parametrize("bits", [4, 24])
@pytest.mark.parametrize("quirk", [{}, {"says_its_size": False}, {"spare": b"\0\0"}])
def test_every_kind_of_real_file_gives_the_same_pixels(tmp_path, bits, quirk):
    (path := tmp_path / "skin.bmp").write_bytes(bmp(SHEET, bits, **quirk))
    assert read_skin(path) == rgb(SHEET)


@pytest.mark.parametrize("size", [11, 16, 17, 34, 96])
def test_every_tile_is_the_sheets_with_no_new_colour(size):
    tiles = tiles_for(LIGHT._replace(skin=rgb(SHEET)), size, 1)
    for seen, name in NAMES.items():
        assert rgb(tiles[seen]) == enlarged(tile_place(name), (size, size)), name
        assert colours(tiles[seen]) <= colours(SHEET.subsurface(tile_place(name)))
    assert rgb(tiles.pressed(QUESTION)) == enlarged(tile_place("pressed question"), (size, size))


def test_a_game_shows_the_skins_tiles_and_faces(skinned):
    rig = skinned
    assert shows_face(rig, "smile")
    rig.down(30)
    assert cell_picture(rig, 30).get_at((12, 12)) == SHEET.get_at(tile_place("pressed").center)
    assert shows_face(rig, "oh")
    rig.up(30)
    rig.click(0, 3)
    rig.move((0, 0))
    rig.wait(1)
    assert shows(rig, 0, "flag")
    assert shows(rig, 1, 1)
    rig.down(rig.places.face.center)
    assert shows_face(rig, "pressed")
    rig.up((0, 0))
    rig.player.open(70)
    rig.wait(3)
    assert cell_picture(rig, 71).get_at((22, 22)) == Color("black")  # the middle of a mine
    assert shows_face(rig, "dead")
    rig.lay(*BOARD)
    rig.player.open(30)
    rig.player.open(80)
    rig.wait(6)
    assert shows_face(rig, "won")


def test_the_counter_and_the_clock_have_the_skins_digits(skinned):
    def digits(rect):
        """The digits that stand in the display, from the left."""
        picture = skinned.picture().subsurface(skinned.app.canvas.device(rect))
        size = (19, 38)  # in a window of this size
        known = {enlarged(digit_place(each), size): each for each in "0123456789-"}
        corners = ((x, y) for x in range(picture.width - 18) for y in range(picture.height - 37))
        return "".join(known.get(rgb(picture.subsurface(at, size)), "") for at in corners)

    assert digits(skinned.places.counter) == "004"
    for cell in range(5):
        skinned.player.flag(cell)
    skinned.player.open(30)
    skinned.wait(2.1, rate=10)
    assert (digits(skinned.places.counter), digits(skinned.places.clock)) == ("-01", "002")


def test_the_counters_background_is_that_of_the_sheets_box_however_white_the_digits(home):
    sheet = SHEET.copy()
    for character in "0123456789-":
        sheet.fill("white", digit_place(character).inflate(-2, -2))
    write_skin(home / "white.bmp", sheet)
    with Rig(home, skin="white.bmp") as rig:
        box = rig.app.canvas.device(rig.places.counter)
        assert rig.picture().get_at((box.x + 1, box.centery)) == Color("#000080")


def test_a_sheet_for_tiles_of_24_pixels_is_cut_where_its_pictures_are(tmp_path):
    def cut(picture, place):
        return rgb(picture) == rgb(sheet.subsurface(place))

    sheet = pygame.image.frombytes(Random(1).randbytes(216 * 180 * 3), (216, 180), "RGB")
    sheet.fill("#123456", (40, 122, 63, 38))
    pixels = read_skin(write_skin(tmp_path / "large.bmp", sheet))
    tiles = tiles_for(LIGHT._replace(skin=pixels), 24, 1)
    assert cut(tiles[ZERO + 8], (192, 0, 24, 24))
    assert cut(tiles[FLAG], (72, 24, 24, 24))
    assert tiles.flag.get_at((23, 23)) == sheet.get_at((95, 47))
    assert cut(skin.digit(pixels, "-", 32), (180, 49, 17, 32))
    assert cut(skin.face(pixels, 39, Mood.COOL, down=False), (120, 82, 39, 39))
    assert skin.led_colours(pixels)[0] == "#123456"


def test_effects_move_the_skins_own_pictures_and_leave_nothing_behind(skinned):
    skinned.player.open(30)
    skinned.wait(0.02)
    assert TEAL in colours(cell_picture(skinned, 1))  # the wave has yet to reach its cap
    skinned.wait(0.25)
    assert (0, 0, 255) in colours(cell_picture(skinned, 1))
    skinned.wait(1)
    skinned.player.flag(0)
    skinned.wait(0.3)
    assert any(
        min(red, green) > 200 > blue for red, green, blue in colours(cell_picture(skinned, 0))
    )
    assert not shows(skinned, 0, "flag")
    assert_no_stale_pixels(skinned)


def test_a_finished_number_fades_into_the_skins_ground(skinned):
    skinned.player.controller.configure(dim_finished=True)
    skinned.player.open(30)
    skinned.player.flag(0)
    skinned.player.move_cursor(40)
    skinned.wait(1)
    (faint,) = colours(cell_picture(skinned, 1)) - colours(SHEET)
    assert 1.2 < contrast(faint, "#c0c0c0") < contrast("#0000ff", "#c0c0c0") / 2


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_outlines_and_the_cursor_show_on_a_skin_of_their_own_colour(theme):
    tiles = tiles_for(theme._replace(skin=rgb(SHEET)), 34, 1)
    frames = {colour: tiles.outline(colour) for colour in (*theme.steps, *theme.numbers)}
    for colour, frame in (frames | {theme.muted: tiles.cursor(bold=False)}).items():
        (ground := Surface(frame.size)).fill(colour)
        ground.blit(frame)
        assert max(contrast(each, colour) for each in colours(ground)) >= 3


def test_review_has_the_skin_and_arcade_has_not(skinned):
    skinned.player.open(30)
    skinned.player.open(0)
    skinned.wait(1)
    skinned.keys("v", "p")
    skinned.wait(1)
    assert skinned.scene_name == "ReviewScreen"
    picture = skinned.picture().subsurface(skinned.scene.grid().rect(30))
    assert rgb(picture) == enlarged(tile_place(0), picture.size)
    skinned.app.close_overlays()
    arcade.enter(skinned)
    skinned.wait(2)
    assert TEAL not in colours(skinned.picture().subsurface(skinned.scene.grid().window))


@pytest.mark.parametrize(
    "line",
    [
        'skin = "~/skins/new.bmp"',
        'skin = "../skins/new.bmp"',
        r'skin = "..\skins\new.bmp"  # as pasted on Windows',
        r'Skin = "..\\skins\\new.bmp"',
        r"skin = '..\skins\new.bmp'",
    ],
)
def test_a_path_is_found_as_people_write_it_and_outlives_a_change(home, monkeypatch, line):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home.parent))
    write_skin(home.parent / "skins/new.bmp")
    write_settings(home, line)
    with Rig(home, theme="dark") as rig:
        assert wears_the_skin(rig)
        assert not status_line(rig.player.controller).warning


@pytest.mark.parametrize("path", [r"C:\Users\Zoë\my skin.bmp", r"D:\temp\b.bmp", r"\\nas\x\a.bmp"])
def test_a_path_of_windows_is_read_letter_for_letter(home, path):
    write_settings(home, f'skin = "{path}"')
    assert SettingsFile(home / "settings.toml").values.skin == path
    write_settings(home, f"skin = {path}")
    assert SettingsFile(home / "settings.toml").problems[0].endswith(f'skin = "{path}"')


VAST = bmp(SHEET)[:18] + struct.pack("<ii", 60_000, 60_000) + bmp(SHEET)[26:]
BAD_FILES = {
    "there is no such file": None,
    "not a BMP picture": b"a text, which is longer than a header",
    "it is 16 × 12 pixels, not 144 × 122": bmp(Surface((16, 12))),
    "it is 60000 × 60000 pixels, not 144 × 122": VAST,
    "it is 216 × 183 pixels, not 216 × 180": bmp(Surface((216, 183))),
    "larger than the limit of 1,000,000 bytes": bmp(SHEET) + bytes(1_000_000),
    "the picture is damaged": bmp(SHEET)[:9000],
}


@pytest.mark.parametrize("reason", BAD_FILES)
def test_a_bad_file_gets_one_line_and_the_themes_tiles_until_it_is_mended(home, capsys, reason):
    write_settings(home, 'skin = "bad.bmp"')
    if data := BAD_FILES[reason]:
        (home / "bad.bmp").write_bytes(data)
    with Rig(home) as rig:
        rig.wait(3)
        assert status_line(rig.player.controller)[1:] == (f"Skin bad.bmp: {reason}", True)
        assert capsys.readouterr().err == f"sweeper: Skin {home / 'bad.bmp'}: {reason}\n"
        assert cell_picture(rig, 0).get_at((9, 9)) == Color(LIGHT.face)
        write_skin(home / "bad.bmp")
        rig.wait(1)
        assert wears_the_skin(rig)
        assert not status_line(rig.player.controller).warning


@pytest.mark.parametrize("value", [r'"a\u0000"', r'"~\u0000"', '"."', f'"{"x" * 5000}"', "true"])
def test_a_value_that_names_no_file_is_a_warning(home, value):
    write_settings(home, f"skin = {value}")
    with Rig(home) as rig:
        assert status_line(rig.player.controller).warning


def test_a_dropped_skin_is_kept_and_a_bad_one_changes_nothing(rig, home, tmp_path):
    drop(rig, path := write_skin(tmp_path / "Old.BMP"))
    assert wears_the_skin(rig)
    (tmp_path / "bad.bmp").write_bytes(b"")
    drop(rig, tmp_path / "bad.bmp")
    assert rig.scene.text == "bad.bmp: not a BMP picture"
    assert wears_the_skin(rig)
    assert SettingsFile(home / "settings.toml").values.skin == str(path)


@pytest.mark.parametrize("device", ["mouse", "finger", "keys", "pad"])
def test_the_settings_pick_a_skin_and_go_back_to_the_theme(rig, heard, device):
    def choose(label):
        rig.wait(0.6)
        place = rig.row(label).center
        {
            "mouse": lambda: rig.click(place),
            "finger": lambda: rig.tap(place),
            "keys": lambda: rig.keys("return"),
            "pad": lambda: rig.pad("a"),
        }[device]()
        rig.wait(0.6)

    write_skin(paths.export_folder() / "teal.bmp")
    rig.player.controller.configure(speech=True)
    rig.player.controller.run(Command.SETTINGS)
    choose(ROW)
    choose("teal.bmp")
    assert f"{ROW}, teal.bmp" in " ".join(heard)
    assert rig.player.settings.skin == "exports/teal.bmp"
    assert wears_the_skin(rig)
    rig.player.controller.run(Command.SETTINGS)
    choose("Use the theme's tiles")
    assert "The theme's tiles are back" in " ".join(heard)
    assert not wears_the_skin(rig)
    assert_no_stale_pixels(rig)


def test_a_guest_can_pick_or_drop_only_a_skin_among_the_exports(skinned, home, tmp_path):
    secret = write_skin(tmp_path / "secret.bmp")
    write_skin(paths.export_folder() / "shared.bmp")
    skinned.app.admit_guests()
    drop(skinned, secret)
    assert "only its exports" in skinned.scene.text
    assert wears_the_skin(skinned)
    skinned.app.screens.choose_skin()
    assert [row.label for row in skinned.scene.rows()] == ["shared.bmp"]
    for typed in (str(secret), "../mine.bmp"):
        skinned.scene.set_query(typed, "")
        assert skinned.scene.rows() == []
    assert skinned.player.settings.skin == "mine.bmp"


def test_the_real_program_shows_the_skin(make_desktop, home):
    write_settings(home, 'skin = "mine.bmp"')
    (home / "mine.bmp").write_bytes(bmp(SHEET, 4, says_its_size=False, spare=b"\0\0"))
    game, saved = opened_on_a_desktop(make_desktop(), home)
    cell = saved.board.view.index(CLOSED)
    game.click(cell, 3)
    game.point(1, 1)
    place = game.grid().rect(cell)
    inner = pygame.Rect((0, 0), place.size).inflate(-16, -16)  # clear of the cursor
    flag = pygame.transform.scale(SHEET.subsurface(tile_place("flag")), place.size)
    box = inner.move(place.topleft)
    wanted = rgb(flag.subsurface(inner))
    wait_for(lambda: game.screenshot().crop((*box.topleft, *box.bottomright)).tobytes() == wanted)
    assert game.leave() == ""
