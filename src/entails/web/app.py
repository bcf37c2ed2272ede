"""The routes of the HTTP API."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException

from entails.engines import Engine
from entails.errors import InputError
from entails.proof import Check, Judgement
from entails.proof.signature import VERSION
from entails.web.guard import Guard
from entails.web.metrics import Metrics
from entails.web.page import add_page
from entails.web.replies import Refusal, Reply
from entails.web.schemas import CheckRequest, Error, Health, PairRequest
from entails.web.service import Job, Service
from entails.web.settings import Settings
from entails.web.specification import complete_specification

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Error, "description": cause}
    for status, cause in {
        400: "The Host header is not one that the service answers to.",
        401: "The token is missing or wrong.",
        408: "The request did not arrive within the deadline.",
        413: "The body is over the limit.",
        415: "The body is not sent as JSON.",
        422: "Bad input.",
        429: "The queue is full.",
        504: "There was no verdict within the deadline.",
    }.items()
}


def create_app(engine: Engine, settings: Settings | None = None) -> FastAPI:
    settings = settings or Settings()
    metrics = Metrics()
    service = Service(engine, settings, metrics)
    service.warm_up()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        service.close()

    # FastAPI's own pages for the specification load scripts from other hosts.
    app = FastAPI(
        title="entails", version=VERSION, docs_url=None, redoc_url=None, lifespan=lifespan
    )
    app.add_middleware(Guard, settings=settings, metrics=metrics)
    for kind in (InputError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)

    @app.get("/health")
    async def health() -> Health:
        """Answers once the engine is warm, and needs no token."""
        return Health(status="ok", signature=engine.signature)

    @app.post("/v1/judge", response_model=Judgement, responses=_REFUSALS)
    async def judge(row: PairRequest, request: Request) -> Reply:
        """Does the text entail the hypothesis, contradict it, or leave it unknown, and why?"""
        return Reply((await service.judge(row, Job.of(request))).to_dict())

    @app.post("/v1/check", response_model=Check, responses=_REFUSALS)
    async def check(row: CheckRequest, request: Request) -> Reply:
        """Is every claim of the answer supported by the sources? The status is 200 either way."""
        return Reply((await service.check(row, Job.of(request))).to_dict())

    @app.get("/metrics", response_class=Response, responses={401: _REFUSALS[401]})
    async def prometheus() -> Response:
        """Counts and times, in Prometheus's text format."""
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    add_page(app, service, settings)
    complete_specification(app.openapi(), settings)
    return app


async def _refuse(_: Request, error: Exception) -> Reply:
    if isinstance(error, RequestValidationError):
        return Refusal(422, " ".join(dict.fromkeys(map(_explained, error.errors())))).reply()
    if not isinstance(error, HTTPException):
        return Refusal(422, str(error)).reply()
    if error.status_code == 400:  # FastAPI's word for a body that it could not decode
        return Refusal(422, "The body is not JSON in UTF-8, or is nested too deeply.").reply()
    return Reply({"error": error.detail}, error.status_code, error.headers)


def _explained(fault: dict[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return f"The body is not JSON: {fault['ctx']['error']} at character {fault['loc'][1]}."
    place = f"Field '{fault['loc'][1]}'" if len(fault["loc"]) > 1 else "The body"
    return f"{place}: {fault['msg'].removeprefix('Value error, ')}."
