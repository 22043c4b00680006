"""`sweeper stream start --browser`, in a real browser and from outside."""

import http.client
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

pytest.importorskip("fcntl", reason="streaming works on Linux only")

from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from sweeper.draw.layout import SMALLEST_SCREENS
from sweeper.rules import Action, State
from sweeper.settings.themes import LIGHT
from sweeper.stream.page_input import LONGEST_SIDE, screen_for
from sweeper.stream.server import Viewers
from tests.stream.test_stream import processes, report
from tests.support.desktop import alive, require, saved, sweeper, wait_for, wait_saved
from tests.support.player import Player, closed_safe, record_of
from tests.support.system.browser import Browser, is_near, start_page

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="streaming works on Linux only")
ROWS = ("*..*.", ".....", "*....", ".....", "....*", "..*..")
HOLD_MS = 1000  # so that a busy machine turns no tap into a hold


@pytest.fixture
def url(home):
    require("Xtigervnc", "ss")
    with closing(Player(home, hold_ms=HOLD_MS)) as player:
        player.begin(record_of(*ROWS))
        player.open(6)
    yield start_page(home)
    sweeper(home, "stream", "stop")


@pytest.fixture
def browser(home):
    with closing(Browser(home)) as browser:
        yield browser


def moves_after(home, count):
    game = wait_saved(home, lambda game: len(game.record.moves) > count)
    return [move[:2] for move in game.record.moves[1:]]


@pytest.mark.system
@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_it_fills_the_page_at_every_size_and_is_sharp(url, home, ratio):
    def is_sharp():
        tile, picture = browser.grid().rect(17), browser.screenshot()
        across = [picture.getpixel((x, tile.centery)) for x in range(tile.x, tile.right)]
        bevel = LIGHT.light, LIGHT.face, LIGHT.shade
        return {tuple(c for c in bevel if is_near(pixel, c)) for pixel in across} == {*zip(bevel)}

    with closing(Browser(home, ratio)) as browser:
        browser.resize(900, 800)
        browser.open(url)
        for count, size in enumerate([(1101, 833), (703, 651)], 1):
            before = browser.screen
            browser.resize(*size)
            wait_for(lambda before=before: browser.screen != before, "the page's new size")
            browser.wait_board()
            assert browser.screen.scale == ratio
            assert browser.screen.size == pytest.approx(browser.screenshot().size, abs=1)
            wait_for(is_sharp, "a sharp tile")
            browser.click(29, "right")
            assert moves_after(home, count)[-1] == (Action.FLAG, 29)


@pytest.mark.system
def test_on_a_phone_a_tap_opens_and_a_long_press_flags_even_over_a_slow_link(url, browser, home):
    browser.be_a_phone()
    browser.open(url)
    assert browser.grid().tile / browser.ratio >= 44
    browser.tap(1)
    browser.tap(2)  # at once, and so near that noVNC would take it for a double tap on the first
    browser.tap(3, seconds=1.1)
    assert moves_after(home, 3) == [(Action.OPEN, 1), (Action.OPEN, 2), (Action.FLAG, 3)]
    touch = partial(browser.send, "Input.dispatchTouchEvent")
    touch(type="touchStart", touchPoints=[browser.place(24)])
    assert moves_after(home, 4)[3:] == [(Action.FLAG, 24)]  # while the finger is still down
    touch(type="touchEnd", touchPoints=[])
    for kind, cells in (("touchStart", [20]), ("touchMove", [22]), ("touchEnd", [])):  # a drag
        touch(type=kind, touchPoints=list(map(browser.place, cells)))
    browser.tap(4)
    assert moves_after(home, 5)[4:] == [(Action.OPEN, 4)]


@pytest.mark.system
def test_two_thumbs_win_on_a_phone_whose_picture_has_another_pages_shape(url, browser, home):
    def place(cell):
        """On the picture, which stands in the middle of the page."""
        picture = browser.script("return game.querySelector('canvas').getBoundingClientRect()")
        scale = picture["width"] / size[0]
        x, y = grid.rect(cell).center
        return {"x": picture["x"] + x * scale, "y": picture["y"] + y * scale, "id": cell}

    browser.be_a_phone()
    browser.open(url)
    with closing(Browser(home)) as desktop:
        desktop.resize(1000, 720)
        desktop.open(url)
        grid, size = desktop.grid(), desktop.screen.size
        width = "return game.querySelector('canvas').width"
        wait_for(lambda: browser.script(width) == size[0], "the other page's shape")
        touch = partial(browser.send, "Input.dispatchTouchEvent")
        thumbs = [place(1), place(29)]
        for kind, points in (("Start", thumbs[:1]), ("Start", thumbs), ("End", thumbs[:1])):
            touch(type=f"touch{kind}", touchPoints=points)
        touch(type="touchEnd", touchPoints=[])
        assert moves_after(home, 2) == [(Action.OPEN, 1), (Action.OPEN, 29)]
        while not (game := saved(home)).board.finished:
            touch(type="touchStart", touchPoints=[place(closed_safe(game.record, game.board)[0])])
            touch(type="touchEnd", touchPoints=[])
            moves_after(home, len(game.record.moves))
    assert game.board.state is State.WON


@pytest.mark.system
def test_a_stream_that_a_page_has_resized_stops_cleanly(url, browser, home):
    folder = Path(report(home)["socket"]).parent
    browser.open(url)
    sweeper(home, "stream", "stop")
    assert not folder.exists()


@pytest.mark.system
def test_a_message_that_makes_no_sense_is_refused_and_logged_and_play_goes_on(url, browser, home):
    parts = urlsplit(url)
    options = {"origin": f"http://{parts.netloc}", "subprotocols": [parts.fragment]}
    with connect(f"ws://{parts.netloc}/talk", proxy=None, **options) as talk:
        talk.send('{"kind": "size", "width": 800, "height": 600, "ratio": NaN}')
        with pytest.raises(ConnectionClosed, match="not a message"):
            list(talk)
    assert "a page sent" in (home / "stream.log").read_text()
    browser.open(url)
    browser.keys("f")
    moves_after(home, 1)


@pytest.mark.system
def test_the_game_fits_the_tab_that_comes_back_into_view(url, browser):
    browser.be_a_phone()
    browser.open(url)
    phone = browser.driver.current_window_handle
    browser.driver.switch_to.new_window("tab")
    browser.ratio = 1
    browser.open(url)
    browser.driver.switch_to.window(phone)
    browser.ratio = 3
    browser.wait_board()


@pytest.mark.system
def test_the_browsers_shortcuts_stay_its_own_and_esc_does_not_end_the_stream(url, browser, home):
    browser.open(url)
    taken = """
        const fields = {...arguments[0], bubbles: true, cancelable: true};
        const event = new KeyboardEvent("keydown", fields);
        return !document.activeElement.dispatchEvent(event)
    """
    shortcuts = [{"key": name, "code": name} for name in ("F5", "F11", "F12")]
    shortcuts += [{"key": "r", "code": "KeyR", held: True} for held in ("ctrlKey", "metaKey")]
    shortcuts += [{"key": "ArrowLeft", "code": "ArrowLeft", "altKey": True}]
    assert [each for each in shortcuts if browser.script(taken, each)] == []
    browser.keys("escape", "f10", "escape", "d", "escape", "f")
    assert len(moves_after(home, 1)) == 1
    assert browser.script(taken, {"key": "F2", "code": "F2"})


@pytest.mark.system
def test_the_browsers_paste_plays_a_board_link(url, browser, home):
    browser.open(url)
    browser.script("""
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "?b=1&m=80200808400c00k0g");
        dispatchEvent(new ClipboardEvent("paste", {clipboardData}))
    """)
    wait_saved(home, lambda game: game.board.level.width == 9)


@pytest.fixture
def url_with_keys(home):
    """With plain keys for what a page has only in its list of actions."""
    require("Xtigervnc")
    with closing(Player(home)) as player:
        player.begin(record_of(*ROWS))
    (home / "settings.toml").write_text('[keys]\nshare = "8"\nfile = "9"\n')
    yield start_page(home)
    sweeper(home, "stream", "stop")


@pytest.mark.system
def test_a_browser_that_refuses_to_copy_gets_a_button_and_only_a_true_copy_is_told(
    url_with_keys, browser, home
):
    def copies():
        return browser.script("return sent.filter((each) => each.includes('copied')).length")

    def is_asking():
        return browser.script("return document.querySelector('dialog').open")

    browser.open(url_with_keys)
    browser.click(0)  # a finished board is copied with no question
    wait_saved(home, lambda game: game.board.finished)
    browser.send("Browser.grantPermissions", permissions=["clipboardReadWrite"])
    browser.script("""
        const send = WebSocket.prototype.send;
        window.sent = [];
        WebSocket.prototype.send = function (data) { sent.push(`${data}`); send.call(this, data) };
        navigator.clipboard.writeText = () => Promise.reject(new Error("as in Safari"));
    """)
    for answer, count in (("escape", 0), ("enter", 1)):
        browser.keys("8")
        wait_for(is_asking, "the button")
        browser.keys(answer)
        assert (is_asking(), copies()) == (False, count)
    assert "m=" in browser.script("return navigator.clipboard.readText()")
    browser.script("navigator.clipboard.writeText = async () => {}")
    browser.keys("8")
    wait_for(lambda: copies() == 2, "a copy with no question")
    assert not is_asking()


@pytest.mark.system
def test_the_link_opens_an_export_and_no_file_beside_their_folder(url_with_keys, browser, home):
    (home / "exports").mkdir()
    (home / "a.mbf").write_bytes(bytes([7, 7, 0, 1, 0, 0]))
    (home / "exports/a.mbf").write_bytes(bytes([8, 8, 0, 1, 0, 0]))
    browser.open(url_with_keys)
    browser.keys("9")
    wait_for(lambda: browser.screenshot().getpixel((2, 2)) < (200, 200, 200), "the picker")
    browser.keys(*"../a.mbf", "enter")
    assert wait_saved(home, lambda game: game.board.level.width != 5).board.level.width == 8


@pytest.mark.system
@pytest.mark.parametrize("how", ["hidden", "closed"])
def test_a_tab_that_is_hidden_or_closed_stops_the_clock(url, browser, home, how):
    browser.driver.switch_to.new_window("tab")
    other, tab = browser.driver.window_handles
    browser.open(url)
    if how == "closed":
        browser.driver.close()
    browser.driver.switch_to.window(other)
    stopped_at = wait_for(lambda: saved(home).resume_state.elapsed_ms, "the pause")
    sweeper(home, "stream", "status")  # time in which it could run on
    if how == "hidden":
        time.sleep(2)  # which the clock must not count
        shown_at = time.monotonic()
        browser.driver.switch_to.window(tab)
        browser.wait_board()
        browser.click(29, "right")
        assert moves_after(home, 1) == [(Action.FLAG, 29)]
        assert saved(home).record.moves[-1].ms - stopped_at <= (time.monotonic() - shown_at) * 1000
    else:
        sweeper(home, "stream", "stop")
        assert saved(home).resume_state.elapsed_ms == stopped_at


@pytest.mark.system
def test_a_button_that_was_down_as_the_tab_was_hidden_opens_nothing_later(url, browser, home):
    browser.open(url)
    browser.keys("n", "enter")
    wait_saved(home, lambda game: not game.record.moves)
    mouse, tab = partial(browser.send, "Input.dispatchMouseEvent"), browser.driver.window_handles[0]
    mouse(type="mouseMoved", **browser.place(1))
    mouse(type="mousePressed", button="left", buttons=1, clickCount=1, **browser.place(1))
    corner = browser.grid().rect(1).move(1, 12).topleft
    wait_for(lambda: not is_near(browser.screenshot().getpixel(corner), LIGHT.light), "the press")
    browser.driver.switch_to.new_window("tab")
    has_viewer = Viewers(Path(report(home)["socket"]))
    wait_for(lambda: not has_viewer(), "the page to let go")
    report(home)  # time for the game to notice
    browser.driver.switch_to.window(tab)
    wait_for(has_viewer, "the page to come back")
    wait_for(lambda: browser.click(28, "right") or saved(home).record.moves, "a move")
    assert saved(home).record.moves[0][:2] == (Action.FLAG, 28)


@contextmanager
def forwarded(port, to, flowing=None):
    """As `ssh -L` does, while `flowing` is set. Every connection through it drops at the end."""

    def copy(source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if flowing:
                    flowing.wait()
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    def accept():
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", to))
                sockets.extend(ends)
                for each in (ends, ends[::-1]):
                    Thread(target=copy, args=each, daemon=True).start()

    sockets = [listener := socket.create_server(("127.0.0.1", port))]
    Thread(target=accept, daemon=True).start()
    try:
        yield listener.getsockname()[1]
    finally:
        for each in sockets:
            with closing(each), suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)


@pytest.mark.system
def test_the_page_comes_back_after_a_dropped_link_and_says_when_the_game_ends(url, browser, home):
    parts = urlsplit(url)
    with forwarded(0, parts.port) as port:
        browser.open(f"http://localhost:{port}/#{parts.fragment}")
    browser.wait_state("lost")
    wait_for(lambda: saved(home).resume_state.elapsed_ms, "the pause")
    with forwarded(port, parts.port):
        browser.wait_board()
        browser.keys("f")
        moves_after(home, 1)
        sweeper(home, "stream", "stop")
        browser.wait_state("ended")
    assert browser.script("return document.body.innerText").startswith("The game has ended")


@pytest.mark.system
def test_the_last_notice_is_in_a_language_that_was_chosen_during_play(url, browser, home):
    browser.open(url)
    (home / "settings.toml").write_text('language = "de"\n')
    wait_for(lambda: browser.script("return document.documentElement.lang") == "de", "German")
    assert "Das Spiel ist beendet" in browser.script("return (await fetch('/')).text()")
    sweeper(home, "stream", "stop")
    browser.wait_state("ended")
    assert browser.script("return document.body.innerText").startswith("Das Spiel ist beendet")


@pytest.mark.system
def test_a_stall_turns_no_tap_into_a_flag_and_a_long_one_is_noticed(url, browser, home):
    (flowing := Event()).set()
    browser.be_a_phone()
    with forwarded(0, urlsplit(url).port, flowing) as port:
        browser.open(f"http://localhost:{port}/#{urlsplit(url).fragment}")
        browser.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[browser.place(1)])
        flowing.clear()
        browser.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        time.sleep(1.3)  # the stall under test
        flowing.set()
        assert moves_after(home, 1) == [(Action.OPEN, 1)]
        flowing.clear()
        browser.wait_state("lost")
        flowing.set()
        browser.wait_board()


@pytest.mark.system
def test_whatever_takes_the_port_of_a_dropped_link_is_not_sent_the_secret(url, browser):
    class Squatter(SimpleHTTPRequestHandler):
        def do_GET(self):
            heard.append(f"{self.path} {self.headers}")
            self.send_response(200)
            self.end_headers()

    parts, heard = urlsplit(url), []
    with forwarded(0, parts.port) as port:
        browser.open(f"http://localhost:{port}/#{parts.fragment}")
    with ThreadingHTTPServer(("127.0.0.1", port), Squatter) as squatter:
        Thread(target=squatter.serve_forever, daemon=True).start()
        wait_for(lambda: len(heard) > 2, "the page to try a few times")
        squatter.shutdown()
    assert parts.fragment not in "".join(heard)


@pytest.mark.system
def test_a_wrong_secret_is_told_so_and_gets_no_picture(url, browser):
    for link in (url[:-1], url.partition("#")[0], f"{url}ü%"):
        browser.driver.get("about:blank")
        browser.driver.get(link)
        browser.wait_state("refused")
        assert browser.script("return document.querySelector('canvas')") is None


def opens(url, path, host=None, origin=None, secret=None):
    parts = urlsplit(url)
    host = host or parts.netloc
    options = {"origin": origin or f"http://{host}", "subprotocols": [secret or parts.fragment]}
    with socket.create_connection(("127.0.0.1", parts.port)) as line:
        try:
            with connect(f"ws://{host}{path}", sock=line, **options) as connection:
                return bool(connection.recv(15))
        except InvalidStatus as refusal:
            assert refusal.response.status_code == 403
            return False


@pytest.mark.system
@pytest.mark.parametrize("path", ["/picture", "/talk"])
def test_a_socket_needs_the_secret_this_origin_and_a_loopback_name(url, path):
    assert opens(url, path)
    assert not opens(url, path, secret="guessed")
    for origin in ("http://example.invalid", "http://127.0.0.1:1", "null"):
        assert not opens(url, path, origin=origin)
    for host in ("example.invalid", "localhost.example.invalid"):
        assert not opens(url, path, host=host)


@pytest.mark.system
def test_no_file_but_the_pages_own_is_served(url):
    def status(path):
        with closing(http.client.HTTPConnection(urlsplit(url).netloc)) as connection:
            connection.request("GET", path)
            return connection.getresponse().status

    paths = ["/", "/novnc/core/rfb.js", "/novnc/vnc.html", "/novnc/../../../etc/passwd"]
    assert list(map(status, paths)) == [200, 200, 404, 404]


@pytest.mark.system
@pytest.mark.parametrize("is_named", [False, True])
def test_another_site_can_frame_it_only_if_named_and_never_connects(
    url, browser, home, tmp_path, is_named
):
    (tmp_path / "index.html").write_text(
        f'<input autofocus><iframe src="{url}" width=700 height=400>'
    )
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        origin = f"http://localhost:{site.server_port}"
        assert start_page(home, "--embed", origin if is_named else "https://a.invalid") == url
        browser.driver.get(origin)
        site.shutdown()
    connects = """
        const socket = new WebSocket(arguments[0], [arguments[1]]);
        socket.onopen = socket.onerror = (event) => arguments[2](event.type)
    """
    parts = urlsplit(url)
    address = f"ws://{parts.netloc}/picture"
    assert browser.driver.execute_async_script(connects, address, parts.fragment) == "error"
    browser.driver.switch_to.frame(0)
    if is_named:
        browser.wait_state("playing")
        browser.driver.switch_to.default_content()
        assert browser.script("return document.activeElement.tagName") == "INPUT"
        frame, pictures = browser.driver.find_element("tag name", "iframe"), set()
        wait_for(
            lambda: pictures.add(frame.screenshot_as_png) or len(pictures) > 3, "a running clock"
        )
        browser.script("document.querySelector('iframe').style.display = 'none'")
        wait_for(lambda: saved(home).resume_state.elapsed_ms, "the hidden panel to pause")
    else:
        assert browser.state is None


def listeners(pids):
    lines = subprocess.check_output(["ss", "-Htulnp"], text=True).splitlines()
    return [line.split()[4] for line in lines if any(f"pid={pid}," in line for pid in pids)]


@pytest.mark.system
def test_a_page_is_added_to_a_running_stream_on_loopback_and_its_secret_is_kept_nowhere(home):
    require("Xtigervnc", "ss")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = sweeper(home, "stream", "start", "--port", port)
    assert f"port {port}: Address already in use" in refused.stderr
    assert not report(home)["running"]
    try:
        sweeper(home, "stream", "start")
        pids = processes()
        assert (listeners(pids), report(home)["url"]) == ([], None)
        printed = sweeper(home, "stream", "start", "--browser", "--port", port).stdout
        url, folder = report(home)["url"], Path(report(home)["socket"]).parent
        assert (url in printed, processes(), listeners(pids)) == (True, pids, [f"127.0.0.1:{port}"])
        assert re.findall(r"-L (\d+)", printed) == [str(port)]  # no other port is ever forwarded
        assert opens(url, "/picture") and not opens(url, "/talk", origin="null")
        files = [Path(f"/proc/{pid}/{name}") for pid in pids for name in ("cmdline", "environ")]
        files += [path for place in (home, folder) for path in place.rglob("*") if path.is_file()]
        assert [f for f in files if urlsplit(url).fragment.encode() in f.read_bytes()] == []
    finally:
        sweeper(home, "stream", "stop")
    assert (any(map(alive, pids)), folder.exists()) == (False, False)
    try:
        assert start_page(home, "--port", port) != url
    finally:
        os.kill(processes()[0], signal.SIGTERM)
        wait_for(lambda: not report(home)["running"], "its end")


def test_what_is_missing_is_named_in_one_line_and_nothing_starts(home, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['websockets'] = None")
    nowhere = dict.fromkeys(("XDG_DATA_DIRS", "XDG_DATA_HOME", "PYTHONPATH"), str(tmp_path))
    (line,) = sweeper(home, "stream", "start", "--browser", **nowhere).stderr.splitlines()
    assert ("package novnc" in line, ".[browser]" in line, home.exists()) == (True, True, False)


@pytest.mark.system
def test_a_novnc_that_is_too_old_is_named_in_one_line_or_gives_way_to_a_newer(home, tmp_path):
    (old := tmp_path / "novnc/core").mkdir(parents=True)
    (old / "rfb.js").write_text("export default function RFB(target, url, options) {}")
    start = partial(sweeper, home, "stream", "start", "--browser", XDG_DATA_HOME=str(tmp_path))
    try:
        (line,) = start(XDG_DATA_DIRS=str(tmp_path)).stderr.splitlines()
        assert ("noVNC 1.2 or later" in line, home.exists()) == (True, False)
        require("Xtigervnc")
        assert start().returncode == 0
    finally:
        sweeper(home, "stream", "stop")


@pytest.mark.parametrize(
    "words",
    [
        "start --port 0",
        "start --port 70000",
        "start --embed *",
        "start --embed http://a;b",
        "stop --browser",
    ],
)
def test_a_wrong_option_is_refused(home, words):
    result = sweeper(home, "stream", *words.split())
    assert (result.returncode, result.stderr.count("\n"), home.exists()) == (2, 1, False)


@given(st.integers(0, 20_000), st.integers(0, 20_000), st.floats(0.25, 8))
def test_any_page_gets_a_screen_that_the_game_fits(width, height, ratio):
    size, scale, _ = screen_for(width, height, ratio)
    assert max(size) <= LONGEST_SIDE
    assert any(size[0] + 1 >= w * scale and size[1] + 1 >= h * scale for w, h in SMALLEST_SCREENS)


@pytest.mark.parametrize("ratio", [1, 2, 2.625, 3])
@pytest.mark.parametrize("page", [(390, 664), (844, 390)])
def test_a_phones_page_is_laid_out_at_its_own_size(page, ratio):
    size, scale, _ = screen_for(*(round(side * ratio) for side in page), ratio)
    assert [side / scale for side in size] == pytest.approx(page, abs=0.5)
