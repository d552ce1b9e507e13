"""The plain letters behind those with accents."""

_PAIRS = (b"AE", b"TH", b"SS", b"IJ", b"OE")
# The first code point of a run, and a letter for each in it. A digit stands for one of the pairs.
_RUNS = (
    (0xA0, b" "),
    (0xC0, b"AAAAAA0CEEEEIIIIDNOOOOO?OUUUUY12AAAAAA0CEEEEIIIIDNOOOOO?OUUUUY1Y"),
    (0x100, b"AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIII33JJKKKLLLLLLL"),
    (0x140, b"LLLNNNNNNNNNOOOOOO44RRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZS"),
    (0x1A0, b"OO"),
    (0x1AF, b"UU"),
    (0x218, b"SSTT"),
    (0x1E9E, b"2?AAAAAAAAAAAAAAAAAAAAAAAAEEEEEEEEEEEEEEEEIIII"),
    (0x1ECC, b"OOOOOOOOOOOOOOOOOOOOOOOOUUUUUUUUUUUUUUYYYYYYYY"),
    (0x2018, b"''"),
)


def without_accents(text: str) -> bytes:
    """Any other character that is not ASCII becomes one `?`."""
    return b"".join([_letters(ord(character)) for character in text])


def _letters(code: int) -> bytes:
    if code < 128:
        return bytes([code])
    if 0x300 <= code < 0x370:  # an accent that follows its letter, as in file names from macOS
        return b""
    for first, run in _RUNS:
        if first <= code < first + len(run):
            letter = run[code - first : code - first + 1]
            return _PAIRS[int(letter)] if letter.isdigit() else letter
    return b"?"
