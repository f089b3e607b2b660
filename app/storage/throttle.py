"""The throttle on guesses at a password, a sign-in code or the API token.

Wrong guesses are counted in the database, so all workers agree. They count against their source
and never against the secret, so a stranger cannot lock its owner out. Once many sources have
missed the same secret, each is allowed far fewer, and a source that has not missed still gets in.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Self

from sqlmodel import Session, col, delete, func, select

from app.core.digest import digest
from app.core.errors import UserError
from app.storage.tables.sign_in import MissRow

WINDOW = timedelta(minutes=10)
MEMORY = timedelta(days=1)
_SOURCES_IN_AN_ATTACK = 10  # that have missed one secret within `MEMORY`
_MISSES_IN_AN_ATTACK = 2  # for each of them, within `MEMORY`
_SOURCES_IN_A_NETWORK = 4  # whose allowance a whole network has
_MOST_COUNTED = 1000


class ThrottledError(UserError):
    """The guess was not looked at."""


@dataclass(frozen=True, slots=True)
class Guesser:
    """Who is guessing: an address, or a browser that is known by its cookie."""

    name: str
    network: str
    is_known: bool = False  # to have given the secret before

    @classmethod
    def at(cls, address: str) -> Self:
        """An IPv6 subscriber can use any address of a /64, and often of a /48."""
        try:
            ip = ip_address(address)
        except ValueError:
            return cls(address, address)
        if isinstance(ip, IPv6Address) and not ip.ipv4_mapped:
            name, network = (IPv6Network((int(ip), bits), strict=False) for bits in (64, 48))
            return cls(str(name), str(network))
        name4 = str(ip.ipv4_mapped if isinstance(ip, IPv6Address) else ip)
        return cls(name4, name4)


@dataclass(frozen=True, slots=True)
class Throttle:
    """The limits for one secret. Call its methods in `database.run`."""

    secret: str  # which one it is, and not its value
    misses: int = 5  # that a source is allowed within `WINDOW`

    def check(self, session: Session, source: Guesser, now: datetime, uncounted: int = 0) -> None:
        """Raise ThrottledError if the source has had its guesses, with those not yet stored."""
        limits = [(WINDOW, self.misses, "in ten minutes")]
        if not source.is_known and self.is_under_attack(session, now):
            limits.insert(0, (MEMORY, _MISSES_IN_AN_ATTACK, "tomorrow"))
        for span, most, when in limits:
            own = self.count(session, now - span, source=digest(source.name))
            near = self.count(session, now - span, network=digest(source.network))
            if own + uncounted >= most or near + uncounted >= most * _SOURCES_IN_A_NETWORK:
                raise ThrottledError(
                    f"there have been too many wrong tries from here; try again {when}"
                )

    def miss(self, session: Session, source: Guesser, now: datetime) -> None:
        """Count a wrong guess, if `check` allows it."""
        self.check(session, source, now)
        session.exec(delete(MissRow).where(col(MissRow.at) <= now - MEMORY))
        session.add(
            MissRow(
                secret=digest(self.secret),
                source=digest(source.name),
                network=digest(source.network),
                at=now,
            )
        )

    def forgive(self, session: Session, source: Guesser | None = None) -> None:
        """Forget the misses of one source, or of all."""
        whose = {"source": digest(source.name)} if source else {}
        session.exec(delete(MissRow).filter_by(secret=digest(self.secret), **whose))

    def count(self, session: Session, since: datetime, **whose: str) -> int:
        query = select(func.count(col(MissRow.id))).where(MissRow.at > since)
        return session.exec(query.filter_by(secret=digest(self.secret), **whose)).one()

    def is_under_attack(self, session: Session, now: datetime) -> bool:
        sources = (
            select(MissRow.source)
            .where(MissRow.secret == digest(self.secret), MissRow.at > now - MEMORY)
            .distinct()
            .limit(_SOURCES_IN_AN_ATTACK)
        )
        return len(session.exec(sources).all()) == _SOURCES_IN_AN_ATTACK


def misses_near(session: Session, source: Guesser, now: datetime) -> int:
    """How often the source's network has missed any secret lately."""
    misses = select(MissRow.id).where(
        MissRow.network == digest(source.network), MissRow.at > now - MEMORY
    )
    return len(session.exec(misses.limit(_MOST_COUNTED)).all())
