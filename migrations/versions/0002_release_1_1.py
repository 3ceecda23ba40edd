"""No table changes, but rows may now hold abbreviations and values that 1.0.0 can't read.

With a revision of its own, the database is backed up first, and 1.0.0 refuses it afterwards.
"""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
