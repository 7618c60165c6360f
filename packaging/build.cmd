@echo off
setlocal
rem Builds packages into dist; --help lists them. The first run makes the environment .venv-package.
where py >nul 2>nul && (set "YATZY_PYTHON=py -3") || (set "YATZY_PYTHON=python")
%YATZY_PYTHON% "%~dp0..\scripts\bootstrap.py" package %*
