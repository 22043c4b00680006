"""Writes FLAC (RFC 9639), which is lossless, read by pygame, and here a third the size of WAV.

This is the format's simplest form: fixed predictors, and one Rice parameter for each block.
"""

from itertools import pairwise

_BLOCK = 1024  # samples
_HIGHEST_ORDER = 4


def encode(channels, rate):
    """The file for one or two lists of 16-bit samples."""
    length = len(channels[0])
    stream_info = (
        _bits(_BLOCK, 16) * 2  # the smallest and the largest block
        + _bits(0, 48)  # the sizes of frames are not stated
        + _bits(rate, 20)
        + _bits(len(channels) - 1, 3)
        + _bits(16 - 1, 5)
        + _bits(length, 36)
        + _bits(0, 128)  # nor is a checksum
    )
    frames = (
        _frame(number, [samples[start : start + _BLOCK] for samples in channels])
        for number, start in enumerate(range(0, length, _BLOCK))
    )
    only_metadata_block = b"\x80\x00\x00\x22" + _packed(stream_info)
    return b"fLaC" + only_metadata_block + b"".join(frames)


def _frame(number, blocks):
    # The sync code, then: the length follows, the rate is the stream's, and samples have 16 bits.
    header = b"\xff\xf8\x70" + _packed(_bits(len(blocks) - 1, 4) + "1000")
    header += chr(number).encode() + (len(blocks[0]) - 1).to_bytes(2)
    frame = header + _crc(header, 0x107, 1) + _packed("".join(map(_subframe, blocks)))
    return frame + _crc(frame, 0x18005, 2)


def _subframe(samples):
    """Stores the differences of whichever order makes them smallest."""
    differences = [samples]
    for _ in range(min(_HIGHEST_ORDER, len(samples) - 1)):
        differences.append([later - earlier for earlier, later in pairwise(differences[-1])])
    order, residuals = min(enumerate(differences), key=lambda each: sum(map(abs, each[1])))
    unsigned = [2 * value if value >= 0 else -2 * value - 1 for value in residuals]
    low_bits = min(14, max(0, (sum(unsigned) // len(unsigned)).bit_length() - 1))
    stop_bit = 1 << low_bits
    return (
        f"0001{order:03b}0"
        + "".join(_bits(sample, 16) for sample in samples[:order])
        + _bits(0, 6)  # Rice coding, in a single partition
        + _bits(low_bits, 4)
        + "".join("0" * (n >> low_bits) + f"{stop_bit | n % stop_bit:b}" for n in unsigned)
    )


def _bits(value, width):
    return f"{value % (1 << width):0{width}b}"


def _packed(bits):
    bits += "0" * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8)


def _crc(data, polynomial, size):
    remainder = 0
    for byte in data:
        remainder ^= byte << 8 * (size - 1)
        for _ in range(8):
            remainder <<= 1
            if remainder >> 8 * size:
                remainder ^= polynomial
    return remainder.to_bytes(size)
