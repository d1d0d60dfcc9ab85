import json
from pathlib import Path

from koikoi.cli import main

CASES = Path(__file__).parents[1] / "engine" / "cases"
SEVEN = CASES / "exactly-seven-doubles.json"


def test_a_score_sheet_shows_each_yaku_and_doubling(capsys):
    assert main(["replay", str(SEVEN)]) == 0
    sheet = capsys.readouterr().out
    assert "0     14  rainy-four-brights 7, x2 seven" in sheet
    assert "Ren wins." in sheet


def test_a_month_that_was_resigned_has_its_row(tmp_path, capsys):
    record = json.loads(SEVEN.read_text()) | {"result": {}}
    record["months"][0]["moves"] = "3a"
    record["forfeit"] = {"seat": 0, "reason": "resign"}
    (path := tmp_path / "resigned.json").write_text(json.dumps(record))
    assert main(["replay", str(path)]) == 0
    sheet = capsys.readouterr().out
    assert "-      -  not finished" in sheet and "Ren wins (resign)." in sheet


def test_json_prints_one_result_for_each_file_in_order(capsys):
    paths = sorted(CASES.glob("*.json"))
    assert main(["replay", "--json", *map(str, paths)]) == 0
    lines = capsys.readouterr().out.splitlines()
    for line, path in zip(lines, paths, strict=True):
        assert json.loads(line).items() >= json.loads(path.read_text())["result"].items()


def test_a_bad_file_gets_one_line_and_the_others_are_still_played(tmp_path, capsys):
    bad = tmp_path / "bad.json"
    bad.write_text(SEVEN.read_text().replace("3a 1c 11a", "3a 12c 11a"))
    assert main(["replay", "--json", str(bad), str(tmp_path / "none"), str(SEVEN)]) == 1
    printed = capsys.readouterr()
    assert printed.err.splitlines() == [
        f"{bad}: month 1, move 2 '12c': 12c is not in the hand",
        f"{tmp_path / 'none'}: No such file or directory",
    ]
    assert json.loads(printed.out)["totals"] == [0, 14]


def test_a_name_cannot_drive_the_terminal(tmp_path, capsys):
    path = tmp_path / "named.json"
    path.write_text(SEVEN.read_text().replace("Ren", r"\u001b[2J\n\ud800R"))
    assert main(["replay", str(path)]) == 0
    assert "�[2J�?R wins." in capsys.readouterr().out
