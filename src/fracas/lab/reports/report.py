"""What every lab function returns. Each form's libraries load only when it is asked for."""

from fracas.lab.reports.contents import Contents


class Report(Contents):
    def __str__(self) -> str:
        return self.text()

    def text(self, width: int = 80, *, plain: bool = False) -> str:
        """For a terminal. With `plain` the charts are drawn in ASCII."""
        from fracas.lab.reports.text import as_text

        return as_text(self, width, plain)

    def csv(self) -> str:
        """Every table, one figure to a line."""
        from fracas.lab.reports.spreadsheet import as_csv

        return as_csv(self)

    def html(self) -> str:
        """One page that needs nothing else."""
        from fracas.lab.reports.page import as_html

        return as_html(self)
