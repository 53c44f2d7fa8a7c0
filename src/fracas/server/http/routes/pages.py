"""The pages. They are the same for everyone: tokens stay in the fragment, which is never sent."""

from importlib.metadata import version

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader

router = APIRouter()
_VERSION = version("fracas")
_templates = Environment(loader=PackageLoader("fracas.server"), autoescape=True)


def page(template: str) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(version=_VERSION))


@router.api_route("/", methods=["GET", "HEAD"])
def home() -> HTMLResponse:
    return page("home.html")


@router.get("/build")
def builder() -> HTMLResponse:
    return page("builder.html")


@router.get("/lab")
def lab() -> HTMLResponse:
    return page("lab.html")


@router.get("/t/{table_id}")
def table() -> HTMLResponse:
    return page("table.html")


@router.get("/c/{campaign_id}")
def campaign() -> HTMLResponse:
    return page("campaign.html")
