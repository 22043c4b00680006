"""One small game, written out in every format from the formats' descriptions."""

import math
import struct

WIDTH, HEIGHT, MINES = 5, 4, [(0, 0), (2, 0), (4, 3)]
NAME = "王 Ada"
# A flag before the start; an open; a wasted right click; a 1.5-click; a middle chord; an open.
CLICKS = [
    *[("rc", 0, 4, 3), ("rr", 0, 4, 3), ("lc", 0, 0, 3), ("lr", 0, 0, 3), ("mv", 200, 9, 9)],
    *[("rc", 500, 0, 1), ("rr", 550, 0, 1), ("rc", 1000, 0, 0), ("lc", 1100, 0, 1)],
    *[("lr", 1200, 0, 1), ("rr", 1250, 0, 1), ("mc", 1500, 1, 1), ("mr", 1550, 1, 1)],
    *[("lc", 1800, 4, 0), ("lr", 1900, 4, 0)],
]
MINES_WIDE = frozenset(y * WIDTH + x for x, y in MINES)
CODES = dict(zip(["mv", "lc", "lr", "rc", "rr", "mc", "mr"], range(1, 8), strict=True))


def events(cell=16):
    return [(name, ms, x * cell + 5, y * cell + 7) for name, ms, x, y in CLICKS]


def pairs(first=0, swap=False):
    return bytes(each + first for x, y in MINES for each in ((y, x) if swap else (x, y)))


def sized(data, length=1):
    return len(data).to_bytes(length) + data


def avf():
    codes = {"mv": 1, "lc": 3, "lr": 21, "rc": 9, "rr": 145, "mc": 33, "mr": 193}
    data = b"\x34abcd\6" + struct.pack(">BBH", WIDTH - 1, HEIGHT - 1, 3) + pairs(1, swap=True)
    data += b"x[y\x7fz[3|W5H4M3|1.2.2020.10:00:00:1000|1.10:00:02:000|B4T2,90]fill!"
    for name, ms, x, y in events():
        data += bytes([codes[name], x >> 8, ms // 1000 + 1, x & 255, ms % 1000 // 10, 0, 0, y])
    return data + bytes(8) + b"\rcs=" + bytes(16) + f"\rSkin: 1\r{NAME}\rArbiter".encode("gbk")


def rmv(version, mode=0):
    cell, (left, top) = (24, (0, 0)) if version == 2 else (16, (12, 56))
    moves = b""
    for name, ms, x, y in events(cell)[3:]:
        moves += bytes([CODES[name]]) + ms.to_bytes(3) + struct.pack(">xhh", x + left, y + top)
        moves += b"\x09\1\1" + (b"\x1c\0\xf1" if version == 2 else bytes(5))
    parts = [
        b"Vienna",
        b"\0\1" + sized(NAME.encode()),
        struct.pack(">IBBH", 1_600_000_000, WIDTH, HEIGHT, 3) + pairs(),
        b"\0\1\4\3",
        bytes([0, 0, mode, 3]) + (bytes([4, 0, cell]) if version == 2 else b"\1"),
    ]
    parts = [*parts, bytes(2)] if version == 2 else [b"\n3BV:4#\n", *parts]
    parts += [moves + b"\x10" + bytes(8), b"sum"]
    lengths = struct.pack(">6HIH", *map(len, parts))
    return b"*rmv" + version.to_bytes(2) + bytes(2 + 2 * version) + lengths + b"".join(parts)


def evf(version, mode=0):
    data = bytes([version, 0x80]) + b"\x80" * (version >= 3)
    data += struct.pack(">BBHBHH", HEIGHT, WIDTH, 3, 30, mode, 4)
    mine_map = sum(1 << 23 - cell for cell in MINES_WIDE).to_bytes(3)
    toggles = {"l": 10, "r": 11, "m": 12}
    if version < 4:
        texts = ["Meta", NAME, "", "", "0", "0", "CN", "id"][: 7 + (version >= 2)]
        data += bytes(3) + "".join(f"{text}\0" for text in texts).encode() + mine_map
        for name, ms, x, y in events(30):
            code = toggles[name[0]] if version == 3 and name != "mv" else CODES[name]
            data += bytes([code]) + (ms + 70).to_bytes(3) + struct.pack(">HH", x, y)
        return data + (b"\xff" if version else bytes(33))
    data += bytes(4) + b"CN" + bytes(16) + f"Meta\0{NAME}\0\0\0".encode() + sized(b"id", 2)
    data += mine_map + b"\0\1speed\0"
    last = (0, 0, 0)
    for name, *now in events(30):
        later, dx, dy = (a - b for a, b in zip(now, last, strict=True))
        data += struct.pack(">BHBBhh", 255, later, CODES[name], 0, dx, dy)
        data += b"\x64\0\1\1" + b"\xc8\0\x27\x10" + bytes(8) + b"\xc9\0\x27\x10hi\0"
        last = now
    return data + b"\x52\0\0" + sized(b"sum", 2)


def button_states():
    held = set()
    for name, ms, x, y in events():
        if name != "mv":
            held ^= {name[0]}
        yield ms, x, y, *(button in held for button in "lrm")


def mvf(release, key=1234):
    size = 5 if release in "58" else 6
    data = b"\x11\x4d".ljust(27) + release.encode().ljust(47 if size == 5 else 44)
    data += bytes(7) + b"\4\1" + bytes(13 if size == 5 else 3)
    data += struct.pack(">BBBH", 0, WIDTH, HEIGHT, 3) + pairs(1) + sized(NAME.encode("gbk"))
    data += key.to_bytes(2) + len(CLICKS).to_bytes(3)
    a, b = key**0.5, (key + 1000) ** 0.5
    c, d = (a + 1000) ** 0.5, (b + 1000) ** 0.5
    numbers = [math.cos(c + 1000), math.sin(b**0.5), math.cos(c), math.sin(a**0.5 + 1000)]
    digits = "".join(f"{abs(n):.8f}"[2:] for n in [*numbers, math.cos(d), math.sin(d)][:size])
    places = [place for digit in "0123456789" for place, each in enumerate(digits) if each == digit]
    for ms, x, y, left, right, middle in button_states():
        plain = right | middle << 1 | left << 2
        if size == 5:
            plain |= y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        else:
            plain |= y + 32 << 3 | x + 32 << 14 | ms << 25
        data += sum((plain >> i & 1) << j for i, j in enumerate(places)).to_bytes(size, "little")
    return data


def early_mvf():
    data = struct.pack(">BBH", WIDTH, HEIGHT, 3) + pairs() + bytes(2)
    for ms, x, y, left, right, middle in button_states():
        held = left | middle << 1 | right << 2
        data += struct.pack(">BBBHHx", ms // 1000, ms % 1000 // 10, held, x, y)
    return data + b"\0\1\x5a" + NAME.encode("gbk").ljust(100) + b"\xff" * 22


def rawvf():
    lines = [f"Player: {NAME}", "Width: 5", "Height: 4", "Mines: 3", "Time: 1.9", "Status: won"]
    lines += ["Board:", "*0*00", "00000", "00000", "0000*", "Events:", "0.00 start"]
    for name, ms, x, y in events():
        lines += [f"{ms / 1000:.2f} {name} {x // 16 + 1} {y // 16 + 1} ({x} {y})", "number1 1 2"]
    return "\n".join(lines).encode()


FILES = {
    "arbiter.avf": avf(),
    **{f"{version}.rmv": rmv(version) for version in (1, 2)},
    **{f"{version}.evf": evf(version) for version in range(5)},
    **{f"{release}.mvf": mvf(release) for release in "5678"},
    "modified.mvf": bytes(7) + mvf("5")[74:],
    "early.mvf": early_mvf(),
    "text.rawvf": rawvf(),
}


def evfs(*replays, checksum=b"sum"):
    units = (b"game %d\0" % n + sized(data, 4) + checksum for n, data in enumerate(replays, 1))
    return b"\0" + len(checksum).to_bytes(2) + b"".join(units)


def long_evf(side, clicks):
    """A valid game of that many flags, set and removed, all within its first instant."""
    mine_map = b"\xa0" + bytes((side * side + 7) // 8 - 1)
    data = struct.pack(">5BHBHH", 4, 0, 0, side, side, 2, 16, 0, 2) + bytes(4) + b"XX" + bytes(16)
    data += b"Long\0\0\0\0" + bytes(2) + mine_map + bytes(2)
    click = struct.Struct(">BBhhBBhh")
    data += click.pack(2, 0, 80, 80, 3, 0, 0, 0) + click.pack(1, 0, -80, -80, 1, 0, 0, 0)
    return data + click.pack(4, 0, 0, 0, 5, 0, 0, 0) * clicks + bytes(3)
