"""Text from bytes, however Notepad, PowerShell or a spreadsheet saved them."""

import re

# The last two are Excel's "CSV (Macintosh)" and "CSV (MS-DOS)".
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman", "cp850"),
)
# DOS programs end a file with ^Z, and some others pad it with zeros.
_PADDING = "\0\x1a"
# Copying from a PDF leaves these in a text, and chardet would take it for a binary file.
_WITHOUT_CONTROLS = bytes.maketrans(bytes([*range(1, 9), *range(14, 32)]), b" " * 26)
_BLOCK = 1024
_UTF8_FINNISH_LETTER = re.compile(rb"\xc3[\x84\x96\xa4\xb6]")


def to_text(data: bytes) -> str:
    """Decode a file. One that is no text comes back with its zeros and control characters.

    Raises UnicodeDecodeError if the file mixes encodings.
    """
    start = 0
    try:
        if "\0" not in (text := _trimmed(data.decode())):
            return text
    except UnicodeDecodeError as error:  # chardet weighs only the start of what it is given.
        start = error.start - error.start % _BLOCK
    import chardet  # Its models would add 30 MB to a bot that reads only its .env.

    zeros = len(data) - len(data.rstrip(b"\0"))
    end = len(data) - zeros // 4 * 4  # Up to three are part of the last letter in UTF-32.
    sample = data[start:end].translate(_WITHOUT_CONTROLS)
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(data))["encoding"]
    if found and not found.lower().startswith("utf") and _UTF8_FINNISH_LETTER.search(data):
        found = "utf-8"  # Read as a code page, the part in UTF-8 would have its names garbled.
    return _trimmed(data.decode(found or "latin-1"))


def _trimmed(text: str) -> str:
    return text.rstrip(_PADDING).lstrip("\ufeff")
