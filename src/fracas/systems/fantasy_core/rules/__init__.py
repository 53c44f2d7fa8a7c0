"""The rules of Fantasy Core, one idea a file."""
