"""Why a call ended."""

from enum import StrEnum


class EndReason(StrEnum):
    """The values are stored with each call and given by the API, so they never change."""

    GOODBYE = "the tutor said goodbye"
    TOO_LONG = "it reached the maximum length"
    TAKEN_OVER = "a newer call took over"
    HUNG_UP = "the caller hung up"
    DROPPED = "the line dropped"
    BAD_STREAM = "a bad stream"  # stored with ": " and the fault after it
    SERVER_STOPPED = "the server stopped"
    OUR_ERROR = "an error of ours"
    NEVER_CONNECTED = "never connected"
