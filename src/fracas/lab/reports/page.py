"""A report as one self-contained page."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from fracas.lab.reports.charts import charts_of
from fracas.lab.reports.contents import Contents


def as_html(report: Contents, charts: dict[str, str] | None = None) -> str:
    template = (files(__package__) / "page.html").read_text(encoding="utf-8")
    jinja = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return jinja.from_string(template).render(report=report, charts=charts or charts_of(report))
