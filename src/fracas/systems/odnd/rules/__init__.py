"""The rules of OD&D card combat."""
