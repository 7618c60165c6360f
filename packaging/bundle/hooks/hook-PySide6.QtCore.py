from bundle.qt_parts import for_module

hiddenimports, binaries = for_module(__file__)
