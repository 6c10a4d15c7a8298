@echo off
rem For a double click, or for a profile that is dropped on it. An error stays on the screen.
setlocal
set "DSO_FLAG="
if /i "%~x1"==".profile" set "DSO_FLAG=--profile"
call "%~dp0dso-tool.cmd" play %DSO_FLAG% %*
set "DSO_STATUS=%errorlevel%"
if not "%DSO_STATUS%"=="0" pause
exit /b %DSO_STATUS%
