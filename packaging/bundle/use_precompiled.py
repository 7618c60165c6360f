"""Runs early in a bundle: what precompile.py has compiled is not compiled again. Anything else still is."""


def _use_precompiled():
    import _sre
    import gc
    import marshal
    import re
    import sys

    gc.disable()  # as the program does until its window is up, but before Qt is imported
    with open(f"{sys._MEIPASS}/precompiled", "rb") as file:  # noqa: PTH123 (pathlib compiles patterns)
        methods, patterns = marshal.loads(file.read())
    compile_pattern = re._compiler.compile

    def known_or_compiled(pattern, flags=0):
        known = patterns.get((pattern, flags))
        return _sre.compile(*known) if known else compile_pattern(pattern, flags)

    re._compiler.compile = known_or_compiled
    import dataclasses

    dataclasses.exec = lambda source, *namespaces: exec(methods.get(source, source), *namespaces)


_use_precompiled()
del _use_precompiled
