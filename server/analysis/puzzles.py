"""Puzzles, chosen near the solver's rating. Only pool processes load the puzzles themselves."""

from random import Random

from koikoi.engine.fields import Fields, all_fields, latest_turn
from koikoi.engine.moves import Move

from ..refusal import Refusal
from ..runtime.pool import Pool
from .training import Solver, Training, Trainings

NEAREST = 6  # the next puzzle is one of so many that are nearest the rating
SEEN_KEPT = 1000
# The most that one puzzle moves a rating: far at first, to find the solver's level soon.
EARLY_PUZZLES, EARLY_STEP, STEP = 10, 100, 40


class Puzzles:
    def __init__(self, pool: Pool, trainings: Trainings) -> None:
        self._pool, self._trainings = pool, trainings

    async def next_for(self, player: str, asker: str, theme: str | None) -> Fields:
        solver = (await self._trainings.of(player)).solver
        puzzle = await self._pool.run(asker, _choose, player, solver, theme)
        return {"puzzle": puzzle, "rating": solver.rating}

    async def solve(self, player: str, asker: str, puzzle: str, move: Move | None) -> Fields:
        answer = await self._pool.run(asker, _judge, puzzle, move)
        if answer is None:
            raise Refusal("not_found", "study.no-puzzle", "there is no such puzzle")
        difficulty, change = answer.pop("difficulty"), 0

        def count(training: Training) -> Training:
            nonlocal change
            solver = after_attempt(training.solver, puzzle, difficulty, answer["right"])
            change = solver.rating - training.solver.rating
            return training.replace(solver=solver)

        training = await self._trainings.edit(player, count)
        return answer | {"rating": training.solver.rating, "change": change}


def after_attempt(solver: Solver, puzzle: str, difficulty: int, right: bool) -> Solver:
    """Only the first attempt at a puzzle counts, by Elo's rule."""
    seen = (*(each for each in solver.seen if each != puzzle), puzzle)[-SEEN_KEPT:]
    if puzzle in solver.seen:
        return solver.replace(seen=seen)
    expected = 1 / (1 + 10 ** ((difficulty - solver.rating) / 400))
    step = EARLY_STEP if solver.tried < EARLY_PUZZLES else STEP
    rating = solver.rating + (round(step * (right - expected)) or (1 if right else -1))
    return Solver(rating=rating, solved=solver.solved + right, tried=solver.tried + 1, seen=seen)


def _choose(player: str, solver: Solver, theme: str | None) -> Fields:
    """The same one until it is answered, so that a reload skips nothing."""
    from koikoi.engine.bots.puzzles import load_puzzles

    wanted = [each for each in load_puzzles() if theme in (None, each.theme)]
    if fresh := [each for each in wanted if each.id not in solver.seen]:
        fresh.sort(key=lambda each: abs(each.difficulty - solver.rating))
        puzzle = Random(f"{player} {solver.tried}").choice(fresh[:NEAREST])
    else:
        puzzle = min(wanted, key=lambda each: solver.seen.index(each.id))
    return {
        "id": puzzle.id,
        "theme": puzzle.theme,
        "difficulty": puzzle.difficulty,
        "view": all_fields(puzzle.match, puzzle.match.turn),
        "recent": latest_turn(puzzle.match),
    }


def _judge(wanted: str, move: Move | None) -> Fields | None:
    from koikoi.engine.bots.puzzles import load_puzzles

    puzzle = next((each for each in load_puzzles() if each.id == wanted), None)
    if puzzle is None:
        return None
    right = move in puzzle.answers
    known: Fields = {"move": move, "best": move if right else puzzle.best}
    known |= {"options": puzzle.options, "odds": puzzle.odds}
    judgement = known | puzzle.explain(puzzle.best if move is None else move)
    return {"right": right, "judgement": judgement, "difficulty": puzzle.difficulty}
