"""What each language's `replies.yaml` says about replies in scenes."""

from pydantic import Field

from curriculum.course import Aside, Plain
from curriculum.datafile import Data
from curriculum.language_files import file_reader


class ReplyTables(Data):
    """A language without the file has none of this, and its scenes go by their own words."""

    pardon: tuple[Plain, ...] = ()  # what a character says on not following
    listed: tuple[str, ...] = ()  # kinds of which all that were named are kept, not just the first
    conjunction: str = ""  # joins those
    copulas: tuple[str, ...] = ()  # verbs too common for an echo of them to mean yes
    negators: str = ""  # words that negate what follows them
    breaks: str = ""  # words that begin a new clause
    small: str = ""  # words that tell nothing of the topic, besides the language's function words
    nouns_join: bool = False  # a noun may stand before a noun, as in "bus stop"
    kinds: dict[str, str] = Field(default_factory=dict)  # members between commas, by NAME
    asides: tuple[Aside, ...] = ()  # that any character can answer


reply_tables = file_reader("replies", ReplyTables)
