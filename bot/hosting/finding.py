"""One line of `paukku doctor`'s report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """Whether one thing works, and what was seen or what to do about it."""

    topic: str
    ok: bool
    text: str

    def __str__(self) -> str:
        return f"{'ok' if self.ok else 'FAILED':6} {self.topic}: {self.text}"
