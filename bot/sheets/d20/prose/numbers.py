"""Small numbers as books spell them."""

_SPELLINGS = (
    "one yksi yhden",
    "two kaksi kahden",
    "three kolme kolmen",
    "four neljä neljän",
    "five viisi viiden",
    "six kuusi kuuden",
    "seven seitsemän",
    "eight kahdeksan",
    "nine yhdeksän",
    "ten kymmenen",
)
NUMBER_WORDS = {word: n for n, words in enumerate(_SPELLINGS, 1) for word in words.split()}
NUMBER = rf"(?:\d{{1,9}}|{'|'.join(NUMBER_WORDS)})"


def number_of(written: str) -> int:
    """The value of what `NUMBER` matched."""
    return int(written) if written.isdecimal() else NUMBER_WORDS.get(written.casefold(), 1)
