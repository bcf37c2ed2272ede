"""The same rules for each command that reads rows or runs long. Sentences are model-written."""

import csv
import gzip
import io
import json
from pathlib import Path

import openpyxl
import pytest
from typer.main import get_command

from entails.cli.app import app
from entails.engines import ProofEngine
from entails.formats.output.partial import PartialFile

MARKUP = "<script>alert(1)</script>"
TEXTS = ["Zoë sold a rye loaf.", "Ada bought a red car.", f"=1+1 {MARKUP} was typed by Ada."]
LESS = ["Zoë sold a loaf.", "Ada bought a car.", f"=1+1 {MARKUP} was typed."]
ROWS = [
    {
        **{"id": f"=r{number}", "text": text, "source": text, "reference": text},
        **{"hypothesis": less, "answer": less, "question": "What happened?"},
        **{"label": label, "phenomenon": "syntactic:modifier"},
    }
    for number, (text, less, label) in enumerate(
        zip(TEXTS, LESS, ("entailment", "entailment", "neutral"), strict=True)
    )
]
RULES = "--engine rules"
ROW_BY_ROW = {
    "validate": f"validate -i FILE {RULES}",
    "extract": f"extract -i FILE -t X_sold_Y {RULES}",
    "grade": f"grade -i FILE {RULES}",
    "compare": f"compare -i FILE {RULES}",
    "generate": "generate -i FILE --top 1",
    "decompose": "decompose -i FILE",
}
LONG = ROW_BY_ROW | {
    "graph": f"graph -i FILE {RULES}",
    "diagnose": f"diagnose --pairs FILE {RULES}",
}
WRITERS = LONG | {
    "evaluate": f"evaluate FILE {RULES}",
    "train": "train FILE --engine edits",
    "mine": "mine FILE",
    "mine a corpus": "mine FILE --method dirt",
}
READERS = LONG | {
    "evaluate": f"evaluate FILE {RULES}",
    "import": "decompose --import FILE",
    "agreement": "agreement FILE rows.jsonl",
}


def each_of(commands):
    return pytest.mark.parametrize("command", commands.values(), ids=commands)


def save(rows):
    Path("rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


@pytest.fixture
def run(entails, rules_engine, monkeypatch):
    monkeypatch.setattr("entails.recipe.Recipe.load", lambda *_: rules_engine)
    save(ROWS)

    def run(line, file="rows.jsonl", status=0):
        words = line.replace("FILE", file).split()
        return entails(*(word.replace("_", " ") for word in words), status=status)

    return run


def saved_as_people_do():
    table = [["My rows"], [], [name.title() for name in ROWS[0]], *([*r.values()] for r in ROWS)]
    csv.writer(text := io.StringIO(), delimiter=";").writerows([*table, []])
    Path("windows.csv").write_bytes(text.getvalue().encode("cp1252"))
    Path("unicode.txt").write_bytes(text.getvalue().encode("utf-16"))
    Path("packed").write_bytes(gzip.compress(Path("rows.jsonl").read_text().encode("utf-16")))
    workbook = openpyxl.Workbook()
    for row in table:
        workbook.active.append(row)
        for cell in workbook.active[workbook.active.max_row]:
            cell.data_type = "s"
    workbook.save("workbook")  # with no suffix, as from a pipe
    return "windows.csv", "unicode.txt", "packed", "workbook"


@each_of(READERS)
def test_files_as_people_save_them_give_the_same_result(run, command):
    clean = run(f"{command} --json").stdout
    for file in saved_as_people_do():
        assert run(f"{command} --json", file).stdout == clean, file


@each_of(ROW_BY_ROW)
@pytest.mark.parametrize("bad", [None, "?!", {"a": 1}])
def test_a_bad_row_gives_an_error_in_its_place(run, command, bad):
    save([ROWS[0], {**dict.fromkeys(ROWS[0], bad), "id": "bad", "label": None}, ROWS[1]])
    rows = [json.loads(line) for line in run(command, status=2).stdout.splitlines()]
    assert [row["id"] for row in rows if "error" in row] == ["bad"] == [rows[1]["id"]]


def spans_in(value):
    if isinstance(value, dict) and "quote" in value:
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from spans_in(each)


@each_of({name: LONG[name] for name in ("extract", "compare", "generate")})
def test_odd_characters_leave_offsets_true(run, command):
    text = "It\u00a0rained \U0001f327\ud800. Zoë\u00a0Day sold a rye loaf."
    save([{"text": text, "hypothesis": "Zoë Day sold a loaf."}])
    found = json.loads(run(command).stdout)
    facts = [(fact["x"], fact["y"]) for fact in found.get("facts", ())]
    spans = [*spans_in([*map(list, facts), found.get("dropped"), found.get("sentences")])]
    assert spans
    assert all(text[each["start"] : each["end"]] == each["quote"] for each in spans)


@each_of(LONG)
def test_a_stopped_run_resumes_without_doing_its_work_again(run, monkeypatch, command):
    run(f"{command} -o whole.json")
    append, saved = PartialFile.append, []

    def append_two(partial, entry):
        if len(saved) == 2:
            saved.append("stopped")
            raise KeyboardInterrupt
        append(partial, entry)
        saved.append(entry)

    monkeypatch.setattr(PartialFile, "append", append_two)
    assert "with --resume" in run(f"{command} -o out.json", status=130).stderr
    assert not Path("out.json").exists()
    assert "Add --resume" in run(f"{command} -o out.json", status=2).stderr
    assert "Resuming after the 2 " in run(f"{command} -o out.json --resume").stderr
    assert Path("out.json").read_bytes() == Path("whole.json").read_bytes()
    assert saved[0] not in saved[1:]
    assert not Path("out.json.partial").exists()


@each_of(WRITERS)
@pytest.mark.parametrize(
    ("output", "cause"),
    [("rows.json", "is the input"), ("no/out.json", "no folder"), ("dir.json", "is a folder")],
)
def test_a_bad_output_is_refused_before_the_work(run, monkeypatch, command, output, cause):
    Path("rows.json").symlink_to("rows.jsonl")
    Path("dir.json").mkdir()
    monkeypatch.setattr("entails.recipe.Recipe.load", None)
    monkeypatch.setattr("entails.recipe.Recipe.train", None)
    assert cause in run(f"{command} -o {output}", status=2).stderr


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("judge a b --engine FILE -o FILE", "is the input"),
        ("extract kept -t X_sold_Y -o FILE", "in the folder kept"),
        ("decompose --sentences kept -o FILE", "in the folder kept"),
        ("mine kept --method dirt -o FILE", "in the folder kept"),
        ("decompose -i FILE --sets kept/predictions --by category", "is the input"),
        ("diagnose --atomic FILE --engine rules --system FILE --save kept", "is an input"),
    ],
)
def test_no_input_is_written_over(run, command, cause):
    file = Path("kept/predictions", "rules.jsonl" if "diagnose" in command else "syntactic.jsonl")
    file.parent.mkdir(parents=True)
    file.write_bytes(content := Path("rows.jsonl").read_bytes())
    assert cause in run(command, str(file), status=2).stderr
    assert file.read_bytes() == content


@each_of({name: line for name, line in LONG.items() if name != "diagnose"})
def test_cells_stay_text(run, command):
    run(f"{command} -o out.csv")
    run(f"{command} -o out.xlsx")
    with Path("out.csv").open(encoding="utf-8", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=" in {cell[:2] for cell in cells}
    assert not any(cell.startswith("=") for cell in cells)
    sheet = openpyxl.load_workbook("out.xlsx").active
    assert "f" not in {cell.data_type for row in sheet for cell in row}


@each_of({name: line for name, line in LONG.items() if name != "decompose"})
def test_markup_stays_text(run, command):
    save([{**row, "id": f"{MARKUP}{row['id']}", "label": "contradiction"} for row in ROWS])
    run(f"{command} -o out.html")
    page = Path("out.html").read_text("utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;" in page


def test_diagnose_decomposes_here_when_a_cluster_judges(run, monkeypatch):
    alone = run(f"{LONG['diagnose']} --json").stdout
    monkeypatch.setattr("entails.parallel.engine.Workers", lambda *_: None)
    monkeypatch.setattr(
        "entails.parallel.engine.ParallelEngine.judge_all",
        lambda self, *given: ProofEngine.judge_all(self.local, *given),
    )
    assert run(f"{LONG['diagnose']} --json --scheduler unused").stdout == alone


@each_of(READERS)
def test_json_states_its_format(run, command):
    assert json.loads(run(f"{command} --json").stdout.splitlines()[0])["format"] == 1


def test_options_are_named_alike():
    short = {"--input": "-i", "--output": "-o", "--source": "-s"}
    with_input = {"--output", "--json", "--pretty", "--jobs", "--scheduler", "--resume"}
    for command in get_command(app).commands.values():
        names = {option.opts[0]: option.opts for option in command.params}
        assert all(names[name] == [name, short[name]] for name in names.keys() & short)
        assert "--input" not in names or with_input <= names.keys()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("review terms.txt", "plain JSON Lines"),
        ("review - --accept 1", "plain JSON Lines"),
        ("agreement - -", "only once"),
        ("evaluate - --predictions -", "only once"),
        ("extract workbook -t X_sold_Y", "Save it as CSV"),
    ],
)
def test_a_file_that_cannot_serve_is_refused_with_the_cause(run, command, cause):
    Path("terms.txt").write_text("term,meaning\nzopf,loaf\n")
    saved_as_people_do()
    assert cause in run(command, status=2).stderr
