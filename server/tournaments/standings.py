"""A tournament's standings and tie-breaks, and their export."""

import csv
import io
from dataclasses import asdict, dataclass, fields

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

    @property
    def merit(self) -> tuple[float, ...]:
        return (self.points, self.buchholz, self.sonneborn, self.margin)


def standings(event: Tournament) -> list[Standing]:
    rows = {
        each.player: Standing(0, each.player, each.name, each.bot, withdrawn=each.withdrawn)
        for each in event.entrants
    }
    done = [pairing for pairs in event.pairings for pairing in pairs if pairing.done]
    sides = [(pairing, seat) for pairing in done for seat in range(len(pairing.players))]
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

    table = sorted(rows.values(), key=lambda row: row.merit, reverse=True)
    for place, row in enumerate(table):
        tied = place and row.merit == table[place - 1].merit
        row.rank = table[place - 1].rank if tied else place + 1
    return table


def standings_csv(event: Tournament) -> str:
    """With a byte-order mark, without which Excel misreads any name that is not ASCII."""
    text = io.StringIO()
    writer = csv.DictWriter(text, [column.name for column in fields(Standing)])
    writer.writeheader()
    for row in standings(event):
        writer.writerow(asdict(row) | {"name": _as_text(row.name), "player": _as_text(row.player)})
    return "\ufeff" + text.getvalue()


def _result(pairing: Pairing, seat: int) -> float:
    if pairing.winner is None:
        return 0 if pairing.forfeit else 0.5
    return 1 if pairing.winner == pairing.players[seat] else 0


def _margin(pairing: Pairing, seat: int) -> int:
    """Giving up while ahead earns no margin, and costs the winner none."""
    margin = pairing.scores[seat] - pairing.scores[1 - seat]
    if not pairing.forfeit:
        return margin
    return max(0, margin) if _result(pairing, seat) else min(0, margin)


def _as_text(cell: str) -> str:
    """Quote what a spreadsheet would take for a formula, a number, a date or a truth value."""
    plain = cell[:1].isalpha() and cell.lower() not in ("true", "false")
    dated = cell[:3].lower() in _MONTHS and any(character.isdigit() for character in cell)
    return cell if not cell or (plain and not dated) else f"'{cell}"


_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
