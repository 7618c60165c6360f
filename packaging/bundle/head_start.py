"""Runs first in a Linux bundle: another core loads Qt and the list of fonts, while this one loads Python."""


def _head_start():
    import _thread
    import ctypes

    def load():
        system = ctypes.CDLL(None)  # unlike CDLL(name), its dlopen lets go of the interpreter
        lazily = 1
        # A failure is met again, and explained, when the program asks for the same library.
        names = (b"Quick", b"XcbQpa", b"QuickTemplates2", b"QuickShapes", b"QuickLayouts")
        if all(system.dlopen(b"libQt6%s.so.6" % name, lazily) for name in names):
            ctypes.CDLL("libfontconfig.so.1").FcInit()

    _thread.start_new_thread(load, ())


_head_start()
del _head_start
