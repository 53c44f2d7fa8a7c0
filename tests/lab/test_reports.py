import csv
import io
import re
from html.parser import HTMLParser

import pytest

import fracas
from fracas import lab

ODD_NAMES = ["=1+1", "<b>$x^$</b>", "[red]戦士"]


def odd_encounter():
    sides = ["@home", "-<i>away", "-<i>away"]
    fighters = [{"name": n, "side": s, "upp": "777"} for n, s in zip(ODD_NAMES, sides, strict=True)]
    return fracas.Encounter({"system": "traveller", "title": "<script>", "fighter": fighters})


@pytest.fixture(scope="module")
def reports():
    odd, few = odd_encounter(), {"fights": 10, "seed": 1}
    return {
        "sim": lab.sim(odd, **few),
        "compare": lab.compare(odd, rules={"jokers": True}, **few),
        "curve": lab.sweep(odd, {"=1+1.str": [3, 6]}, **few),
        "heat": lab.sweep(odd, {"=1+1.str": range(1, 4), "<b>$x^$</b>.dex": range(1, 13)}, **few),
    }


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.words = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.words.append(data)


def test_a_page_has_its_charts_needs_nothing_else_and_keeps_names_as_text(reports):
    for report in reports.values():
        page = Page(report.html())
        charts = [table for section in report.sections for table in section.tables if table.chart]
        assert page.tags.count("svg") == len(charts) > 0
        assert not {"script", "link", "img", "b", "i"} & set(page.tags)
        assert all(value.startswith("#") for key, value in page.attributes if key == "href")
        assert "style" not in dict(page.attributes)
        assert report.answer in page.words
    assert Page(reports["sim"].html()).words.count("<b>$x^$</b>") == 2


def test_no_cell_of_a_csv_would_run_as_a_formula(reports):
    for report in reports.values():
        rows = list(csv.reader(io.StringIO(report.csv())))
        assert {len(row) for row in rows} == {6}
        signed = [cell for row in rows for cell in row if cell[:1] in tuple("=+-@")]
        assert all(re.fullmatch(r"-[0-9.e-]+", cell) for cell in signed)
    assert '"\'=1+1"' in reports["sim"].csv()


def test_a_csv_holds_the_figures_as_numbers(reports):
    rows = csv.DictReader(io.StringIO(reports["sim"].csv()))
    row = next(row for row in rows if (row["row"], row["column"]) == ("'@home", "chance"))
    assert [float(row["low"]), float(row["high"])] == reports["sim"].data()["intervals"]["@home"]


@pytest.mark.parametrize("width", [60, 80])
def test_text_opens_with_the_answer_and_fits_the_terminal(reports, width):
    for report in reports.values():
        text = report.text(width)
        assert "".join(text.split()).startswith("".join(report.answer.split()))
        assert max(map(len, text.splitlines())) <= width


def test_plain_text_draws_in_ascii(reports):
    assert all(report.text(plain=True).replace("戦士", "").isascii() for report in reports.values())
