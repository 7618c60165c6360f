@echo off
setlocal
rem Runs the tests. Arguments go to pytest. The first run makes the environment .venv-dev.
where py >nul 2>nul && (set "YATZY_PYTHON=py -3") || (set "YATZY_PYTHON=python")
%YATZY_PYTHON% "%~dp0bootstrap.py" test %*
