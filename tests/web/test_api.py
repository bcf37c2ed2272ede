import base64
import io
import json

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import entails
from entails.web.settings import Settings

PAIR = {"text": "Ada sold a rye loaf.", "hypothesis": "Ada sold a loaf."}
TOKEN = "a-long-enough-token"
JSON = {"Content-Type": "application/json"}


def test_results_are_those_of_the_library(client, proof_engine):
    reply = client.post("/v1/judge", json={**PAIR, "label": "ignored"})
    assert reply.json() == proof_engine.judge(**PAIR).to_dict()
    row = {"source": ["The rent is $900 a month."], "answer": "The rent is $950 a month."}
    reply = client.post("/v1/check", json=row)
    assert reply.json() == entails.check(**row, engine=proof_engine).to_dict()
    assert reply.json()["label"] == "unsupported"
    assert client.get("/health").json() == {"status": "ok", "signature": proof_engine.signature}


def test_rows_may_use_the_other_names_of_a_file(client):
    row = {"id": 7, "premise": PAIR["text"], "sentence2": PAIR["hypothesis"]}
    reply = client.post("/v1/judge", json=row).json()
    assert (reply["id"], reply["label"]) == ("7", "entailment")


def test_a_component_is_left_out_for_one_request(client):
    assert (
        client.post("/v1/judge", json={**PAIR, "without": ["modifier"]}).json()["basis"] != "proof"
    )
    assert client.post("/v1/judge", json=PAIR).json()["basis"] == "proof"


def test_a_source_is_never_opened_as_a_path(client, tmp_path):
    (path := tmp_path / "lease.txt").write_text("The rent is $900.")
    upload = {"name": str(path), "content": base64.b64encode(b"It rains.").decode()}
    row = {"source": str(path), "files": [upload], "answer": "The rent is $900."}
    assert client.post("/v1/check", json=row).json()["label"] == "unsupported"


def test_an_uploaded_file_is_read_in_its_format(client):
    document, content = docx.Document(), io.BytesIO()
    document.add_paragraph("The rent is $900.")
    document.save(content)
    upload = {"name": "lease.docx", "content": base64.b64encode(content.getvalue()).decode()}
    check = client.post("/v1/check", json={"files": [upload], "answer": "The rent is $900."}).json()
    assert check["label"] == "supported"
    assert check["claims"][0]["evidence"][0]["document"] == "lease.docx"


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("judge", {"text": "Ada left."}, "Field 'hypothesis'"),
        ("judge", {**PAIR, "text": 3}, "Field 'text'"),
        ("judge", {**PAIR, "text": " "}, "The text is empty"),
        ("judge", {**PAIR, "without": ["magic"]}, "not a phenomenon"),
        ("judge", {**PAIR, "rules": "mine.jsonl"}, "'rules' is chosen when the service starts"),
        ("judge", b"{", "not JSON"),
        ("judge", b'{"text": "\xff"}', "UTF-8"),
        ("judge", b"[" * 100_000, "nested too deeply"),
        ("check", {"answer": "Ada left."}, "source"),
        ("check", {"source": "Ada left.", "answer": "Ada left.", "threshold": 2}, "threshold"),
        ("check", {"files": [{"name": "a.pdf", "content": "AAEC"}], "answer": "No."}, "a.pdf"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gives_422_with_the_cause(client, path, body, cause):
    content = body if isinstance(body, bytes) else json.dumps(body)
    reply = client.post(f"/v1/{path}", content=content, headers=JSON)
    assert reply.status_code == 422
    assert cause in reply.json()["error"]


values = st.recursive(
    st.none()
    | st.floats()
    | st.text(st.characters(codec=None), max_size=12)
    | st.just("Ada left."),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(max_examples=60)
@given(values, values, st.sampled_from(["judge", "check"]))
def test_no_row_gives_a_server_error(client, text, hypothesis, path):
    content = json.dumps({"text": text, "hypothesis": hypothesis})
    assert client.post(f"/v1/{path}", content=content, headers=JSON).status_code in (200, 422)


def test_only_our_own_host_names_and_json_are_answered(client):
    assert client.get("/health", headers={"Host": "localhost:1"}).status_code == 200
    assert client.get("/health", headers={"Host": "[::1]:1"}).status_code == 200
    assert client.get("/health", headers={"Host": "localhost.example"}).status_code == 400
    plain = {"Content-Type": "text/plain"}
    assert client.post("/v1/judge", content=json.dumps(PAIR), headers=plain).status_code == 415


@pytest.mark.parametrize("exposed", [{"host": "0.0.0.0"}, {"allowed_hosts": ("nli.example",)}])
def test_a_service_that_others_can_reach_needs_a_token(exposed):
    with pytest.raises(entails.InputError, match="needs a token"):
        Settings(**exposed)
    assert Settings(**exposed, token=TOKEN).answers_to("nli.example")


def test_the_token_guards_all_but_the_health_check_and_the_page(start, rules_engine):
    client = start(rules_engine, token=TOKEN)
    for headers, status in (
        ({}, 401),
        ({"Authorization": "Bearer wrong"}, 401),
        ({"Authorization": f"Bearer {TOKEN}"}, 200),
    ):
        assert client.post("/v1/judge", json=PAIR, headers=headers).status_code == status
        assert client.post("/view/judge", json=PAIR, headers=headers).status_code == status
        assert client.get("/metrics", headers=headers).status_code == status
    assert client.get("/health").status_code == 200
    assert TOKEN not in client.get("/").text + client.get("/docs").text


def test_a_large_body_gives_413_whether_or_not_its_length_is_stated(start, rules_engine):
    client = start(rules_engine, max_body=200)
    assert client.post("/v1/judge", json={**PAIR, "text": "a" * 200}).status_code == 413
    assert client.post("/v1/judge", content=iter([b" " * 150] * 2), headers=JSON).status_code == 413
    assert client.post("/v1/judge", json=PAIR).status_code == 200


def test_the_specification_names_every_field_of_a_result(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    check = client.post("/v1/check", json={"source": "Ada left.", "answer": "Ada left."}).json()
    assert check.keys() == schemas["Check"]["properties"].keys()
    assert check["claims"][0].keys() <= schemas["CheckedClaim"]["properties"].keys()
    assert "POST /v1/judge" in client.get("/docs").text
