from sheets.traveller import sheet

__all__ = ["sheet"]
