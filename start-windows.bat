@echo off
rem Double-click to set Cutline up and start it, with the newest Python that it runs on.
set "PYTHON=python"
for %%v in (3.11 3.12 3.13 3.14 3.15) do py -%%v -c "" >nul 2>nul && set "PYTHON=py -%%v"
%PYTHON% "%~dp0start.py" %*
if errorlevel 1 pause
