@echo off
setlocal
rem Starts the game. The first run makes the environment .venv.
where py >nul 2>nul && (set "YATZY_PYTHON=py -3") || (set "YATZY_PYTHON=python")
%YATZY_PYTHON% "%~dp0bootstrap.py" play %*
