"""Texts that a field must survive."""

from hypothesis import strategies as st

AWKWARD = (
    *("²", "①", "½", "٣", "-1", "9" * 5000, "0000", "9999-12", "２０２６-02-30"),
    *("\0", "\ud800", "\udc80", "\uffff", "\U0010ffff", "\x1b[2J", "\r\n", "\u202e", "\u200b"),
    *("😀", "\u0301" * 50, "﷽" * 1000, "王", "👨\u200d🔧", "İß", "{0}%s[/b]", "'\"\\"),
    *("file:///a%00/b", "file:///%ff/", "~a\0/", "~\ud800/", "~nobody else/", "a" * 300 + "/b"),
    *("?b=²&m=", "?b=٣&m=0", "9x9x²", "1x1x999999\nH", "x" * 100_000),
)
_LETTERS = st.characters(exclude_categories=()) | st.characters(categories=["N", "M", "C", "Z"])
ANY_TEXT = st.lists(st.text(_LETTERS) | st.sampled_from(AWKWARD), max_size=3).map("".join)
