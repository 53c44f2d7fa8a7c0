"""A report as one self-contained page."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from fracas.lab.reports.charts import chart_svg
from fracas.lab.reports.report import Report, Table


def _chart(table: Table, name: str) -> Markup:
    return Markup(chart_svg(table, name))


def as_html(report: Report) -> str:
    template = (files(__package__) / "page.html").read_text(encoding="utf-8")
    jinja = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return jinja.from_string(template).render(report=report, chart=_chart)
