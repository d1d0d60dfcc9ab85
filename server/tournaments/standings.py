"""A tournament's standings and tie-breaks, and their export."""

import csv
import io
from dataclasses import asdict, dataclass, fields

from ..codes import tag_of
from .tournament import Pairing, Tournament


@dataclass
class Standing:
    rank: int
    player: str
    name: str
    bot: bool
    points: float = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    byes: int = 0
    buchholz: float = 0  # the points of everyone met; Swiss only
    sonneborn: float = 0  # the points of those beaten, and half of those drawn with
    margin: int = 0  # koi-koi points scored, less those conceded
    withdrawn: bool = False
    tag: str = ""
    medal: int | None = None

    @property
    def merit(self) -> tuple[float, ...]:
        return (self.points, self.buchholz, self.sonneborn, self.margin)


def standings(event: Tournament) -> list[Standing]:
    """Best first, and those who have withdrawn after all the others."""
    rows = {
        each.player: Standing(
            0, each.player, each.name, each.bot, withdrawn=each.withdrawn, tag=tag_of(each.player)
        )
        for each in event.entrants
    }
    sides = [(pairing, seat) for pairing in _counted(event) for seat in range(len(pairing.players))]
    for pairing, seat in sides:
        row, result = rows[pairing.players[seat]], _result(pairing, seat)
        row.points += result
        if len(pairing.players) == 1:
            row.byes += 1
        else:
            row.won += result == 1
            row.drawn += result == 0.5
            row.lost += result == 0
            row.margin += _margin(pairing, seat)
    for pairing, seat in sides:
        row, swiss = rows[pairing.players[seat]], event.system == "swiss"
        if swiss and pairing.unplayed:
            met = row.points  # as if against an equal, so that a bye costs nothing in tie-breaks
        else:
            met = sum(rows[other].points for other in pairing.players if other != row.player)
        row.buchholz += met if swiss else 0
        row.sonneborn += met * _result(pairing, seat)

    decided = any(row.won or row.drawn for row in rows.values())
    medals = event.status == "over" and not event.cancelled and decided
    return _ranked(list(rows.values()), medals)


def standings_csv(event: Tournament) -> str:
    """With a byte-order mark, without which Excel misreads any name that is not ASCII."""
    text = io.StringIO()
    writer = csv.DictWriter(text, [column.name for column in fields(Standing)])
    writer.writeheader()
    for row in standings(event):
        texts = {column: _as_text(getattr(row, column)) for column in ("name", "player", "tag")}
        writer.writerow(asdict(row) | texts)
    return "\ufeff" + text.getvalue()


def _counted(event: Tournament) -> list[Pairing]:
    """A bye or a walkover counts once its round is over, so that it leads nobody meanwhile."""
    counted: list[Pairing] = []
    for pairs in event.pairings:
        over = all(each.done for each in pairs)
        counted += [each for each in pairs if over or (each.done and each.room)]
    return counted


def _ranked(rows: list[Standing], medals: bool) -> list[Standing]:
    def order(row: Standing) -> tuple[float, ...]:
        return (not row.withdrawn, *row.merit)

    table = sorted(rows, key=order, reverse=True)
    for place, row in enumerate(table):
        tied = place and order(row) == order(table[place - 1])
        row.rank = table[place - 1].rank if tied else place + 1
        if medals and row.rank <= 3 and not row.withdrawn and (row.points or row.lost):
            row.medal = row.rank
    return table


def _result(pairing: Pairing, seat: int) -> float:
    if pairing.winner is None:
        return 0 if pairing.forfeit else 0.5
    return 1 if pairing.winner == pairing.players[seat] else 0


def _margin(pairing: Pairing, seat: int) -> int:
    """Giving up while ahead earns no margin, and costs the winner none."""
    margin = pairing.scores[seat] - pairing.scores[1 - seat]
    if not (pairing.forfeit or pairing.ruled):
        return margin
    if pairing.winner is None:
        return 0
    return max(0, margin) if _result(pairing, seat) else min(0, margin)


def _as_text(cell: str) -> str:
    """Quote what a spreadsheet would take for a formula, a number, a date or a truth value."""
    plain = cell[:1].isalpha() and cell.lower() not in ("true", "false")
    dated = cell[:3].lower() in _MONTHS and any(character.isdigit() for character in cell)
    return cell if not cell or (plain and not dated) else f"'{cell}"


_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
