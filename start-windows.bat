@echo off
rem Double-click to set Cutline up and start it.
set "PYTHON=python"
where py >nul 2>nul && set "PYTHON=py -3"
%PYTHON% "%~dp0start.py" %*
if errorlevel 1 pause
