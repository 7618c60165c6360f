"""Writes what use_precompiled.py reads: the dataclass methods and regular expressions of a start.

Python compiles these as their modules are imported, so no .pyc file holds them.
Usage: precompile.py OUTPUT
"""

import _sre
import marshal
import re
import sys

methods, patterns = {}, {}
compile_pattern, link_pattern = re._compiler.compile, _sre.compile


def run_and_note(source, *namespaces):
    methods[source] = compile(source, "<string>", "exec", dont_inherit=True)
    exec(methods[source], *namespaces)


def compile_and_note(pattern, flags):
    def link_and_note(text, all_flags, code, *groups):
        patterns[pattern, int(flags)] = (text, int(all_flags), [int(word) for word in code], *groups)
        return link_pattern(text, all_flags, code, *groups)

    _sre.compile = link_and_note
    return compile_pattern(pattern, flags)


def main(output):
    re._compiler.compile = compile_and_note
    import dataclasses

    dataclasses.exec = run_and_note
    import yatzy_desktop.app
    import yatzy_desktop.ui.startup.launch
    import yatzy_desktop.ui.startup.window  # noqa: F401

    with open(output, "wb") as file:  # noqa: PTH123 (pathlib must not be imported before the noting begins)
        marshal.dump((methods, patterns), file)


main(*sys.argv[1:])
