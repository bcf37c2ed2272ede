"""The page for exploring proofs. Results are drawn here, by the templates of the reports."""

from collections import defaultdict
from importlib.resources import files
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse

from entails import render
from entails.components.examples import descriptions
from entails.engines import Engine, ProofEngine
from entails.proof import Phenomenon
from entails.render.html import html_card, html_panes, render_template
from entails.web.replies import Reply
from entails.web.schemas import CheckRequest, PairRequest
from entails.web.service import Job, Service
from entails.web.settings import Settings

_EXAMPLES = {
    "A chain of steps": (
        "A woman is repairing the old bicycle.",
        "Nobody is repairing the bicycle.",
    ),
    "A downward context": ("No tenant owns a dog.", "No young tenant owns a poodle."),
    "Rules and the model": (
        "The prize was received by Mary Holt, a young novelist.",
        "A novelist won the prize.",
    ),
}


def add_page(app: FastAPI, service: Service, settings: Settings) -> None:
    script = (files("entails.web") / "page.js").read_text(encoding="utf-8")
    signatures = [service.engine.signature]
    explorer = render_template(
        "explorer.html",
        title="entails",
        signatures=signatures,
        examples=_examples(),
        components=_components(service.engine),
        settings=settings,
    )

    @app.get("/", include_in_schema=False)
    async def page() -> HTMLResponse:
        return HTMLResponse(explorer)

    @app.get("/page.js", include_in_schema=False)
    async def page_script() -> Response:
        return Response(script, media_type="text/javascript")

    @app.get("/docs", include_in_schema=False)
    async def docs() -> HTMLResponse:
        values = {"title": "The HTTP API", "signatures": signatures, "api": app.openapi()}
        return HTMLResponse(render_template("api.html", **values))

    @app.post("/view/judge", include_in_schema=False)
    async def judge(row: PairRequest, request: Request) -> Reply:
        job = Job.of(request)
        judgement = await service.judge(row, job)
        html = await service.run(lambda: html_card(judgement), job)
        used = [step.phenomenon for step in judgement.steps if step.by == "rule"]
        verdict = f"{judgement.label}, basis {judgement.basis}"
        return Reply({"html": html, "verdict": verdict, "used": used})

    @app.post("/view/check", include_in_schema=False)
    async def check(row: CheckRequest, request: Request) -> Reply:
        job = Job.of(request)
        check = await service.check(row, job)
        views = await service.run(lambda: (html_panes(check), render.html_report([check])), job)
        return Reply({"html": views[0], "report": views[1], "verdict": render.headline(check)})


def _examples() -> dict[str, dict[str, tuple[str, str]]]:
    groups: dict[str, Any] = defaultdict(dict, {"To begin with": _EXAMPLES})
    for phenomenon, description in descriptions().items():
        category, name = _in_words(phenomenon)
        groups[category][name] = description.examples[0].text, description.examples[0].hypothesis
    return groups


def _components(engine: Engine) -> dict[str, dict[str, str]]:
    """By category: the name of each phenomenon that can be switched off, and its label."""
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    if isinstance(engine, ProofEngine):
        owned = {each for component in engine.toolkit.components for each in component.phenomena}
        for phenomenon in (*Phenomenon, *sorted(owned - set(Phenomenon))):
            if phenomenon in owned & engine.toolkit.phenomena:
                category, name = _in_words(phenomenon)
                groups[category][phenomenon.value] = name
    return groups


def _in_words(phenomenon: Phenomenon) -> list[str]:
    return phenomenon.value.replace("_", " ").split(":", 1)
