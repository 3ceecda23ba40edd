"""Parses a table's file an entry at a time. Parsed whole, it takes ten times its size."""

import codecs
import re
from collections.abc import Iterator
from typing import Any

from bot.sheets.decoding import MAX_CONTAINERS, MIB, text_of, too_large, unpacked
from bot.sheets.json_files import parse_json
from rules.text import Refusal

_OBJECT = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{")
_TO_NEXT_BRACKET = re.compile(rb'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+")*+[\[\]{}]', re.DOTALL)
_LOG_OPENS = re.compile(rb'[{,]\s*"log"\s*:\s*\[\Z')
_LOOK_BACK = 200

Span = tuple[int, int]


def parse_apart(packed: bytes) -> tuple[object, Iterator[Any] | None]:
    """The file with `{}` for each entry of its log, and those entries, parsed as they are read.

    Only plain UTF-8, which every export is, can be cut up. Any other comes whole, with None.
    """
    data = unpacked(packed)
    if data.count(b"{") + data.count(b"[") > MAX_CONTAINERS:
        raise too_large()
    spans = list(_entries(data)) if _OBJECT.match(data) and _is_plain_utf8(data) else []
    if not spans:
        return parse_json(text_of(data)), None
    head, done = bytearray(), 0
    for start, end in spans:
        head += data[done:start] + b"{" + b"\n" * data.count(b"\n", start, end) + b"}"
        done = end
    return parse_json(text_of(bytes(head + data[done:]))), (_entry(data, *it) for it in spans)


def _is_plain_utf8(data: bytes) -> bool:
    chunks = (data[start : start + MIB] for start in range(0, len(data), MIB))
    try:
        return not any("\0" in text for text in codecs.iterdecode(chunks, "utf-8"))
    except UnicodeDecodeError:
        return False


def _entries(data: bytes) -> Iterator[Span]:
    """Where each object in the list under the key `log` begins and ends."""
    depth = start = end = 0
    in_log = False
    while found := _TO_NEXT_BRACKET.match(data, end):
        end = found.end()
        if data[end - 1] in b"[{":
            depth += 1
            if depth == 2:
                in_log = bool(_LOG_OPENS.search(data[max(0, end - _LOOK_BACK) : end]))
            elif depth == 3:
                start = end - 1
        else:
            depth -= 1
            if in_log and depth == 2 and data[start] == ord("{"):
                yield start, end


def _entry(data: bytes, start: int, end: int) -> object:
    try:
        return parse_json(data[start:end].decode())
    except Refusal as refusal:
        match refusal.text.args:
            case {"line": int(line), "column": int(column)}:  # counted from the entry's start
                indent = data[data.rfind(b"\n", 0, start) + 1 : start].decode()
                raise Refusal(
                    refusal.text.key,
                    line=line + data.count(b"\n", 0, start),
                    column=column + len(indent) * (line == 1),
                ) from None
        raise
