from koikoi.engine.bots.puzzles import load_puzzles
from tests.wire import refused

PUZZLES = {puzzle.id: puzzle for puzzle in load_puzzles()}


async def pose(solver, **fields):
    shown = (await solver.request("puzzle", **fields))["puzzle"]
    return shown, PUZZLES[shown["id"]]


async def test_a_puzzle_shows_only_what_its_player_sees_and_counts_once(club, join):
    solver = await join(club[0])
    shown, puzzle = await pose(solver, theme="discard")
    assert puzzle.theme == "discard" and shown["view"]["legal"] == list(puzzle.view.legal)
    seen = repr({key: value for key, value in shown["view"].items() if key != "guide"})
    assert not any(repr(card) in seen + repr(shown["recent"]) for card in puzzle.view.unseen())
    assert (await pose(solver, theme="discard"))[1] is puzzle

    with refused("illegal", "not a legal move"):
        await solver.request("solve", puzzle=puzzle.id, move="stop")
    with refused("not_found"):
        await solver.request("solve", puzzle="gone", move="stop")
    wrong = await solver.request("solve", puzzle=puzzle.id, move=puzzle.options[-1]["move"])
    assert not wrong["right"] and wrong["change"] < 0
    assert wrong["judgement"]["best"] == puzzle.best and wrong["judgement"]["loss"] > 0
    right = await solver.request("solve", puzzle=puzzle.id, move=puzzle.best)
    assert (right["right"], right["change"], right["rating"]) == (True, 0, wrong["rating"])
    record = (await solver.request("progress"))["puzzles"]
    assert record == {"rating": wrong["rating"], "solved": 0, "tried": 1}
    assert (await pose(solver, theme="discard"))[1] is not puzzle


async def test_the_difficulty_follows_the_solver(club, join):
    async def last_difficulties(answer):
        solver, met = await join(club[0]), []
        for _ in range(12):
            _, puzzle = await pose(solver)
            await solver.request("solve", puzzle=puzzle.id, move=answer(puzzle))
            met.append(puzzle)
        assert len({puzzle.id for puzzle in met}) == 12
        return sum(puzzle.difficulty for puzzle in met[-4:]) / 4

    strong = await last_difficulties(lambda puzzle: puzzle.best)
    assert strong > await last_difficulties(lambda _: None) + 200
