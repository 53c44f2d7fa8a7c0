"""One module for each command, with a function of the same name.

Each imports the engine and other heavy things inside that function, so that `--help` is quick.
"""
