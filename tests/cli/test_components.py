import json

from entails.proof import Phenomenon


def test_every_phenomenon_is_listed_with_an_example(entails):
    listed = json.loads(entails("components", "--json").stdout)
    assert [entry["phenomenon"] for entry in listed] == list(Phenomenon)
    assert all(entry["description"] and entry["examples"] for entry in listed)
    by_model = [entry["phenomenon"] for entry in listed if not entry["components"]]
    assert by_model == [Phenomenon.GENERAL_INFERENCE]


def test_the_readable_list_can_be_narrowed(entails):
    shown = entails("components", "--only", "hypernymy").stdout
    assert shown.startswith("lexical:hypernymy  by Hypernymy")
    assert "Ada adopted a poodle.  →  Ada adopted a dog." in shown
    assert "synonymy" not in shown


def test_an_unknown_name_is_bad_usage(entails):
    assert "not a phenomenon" in entails("components", "--only", "magic", status=2).stderr
