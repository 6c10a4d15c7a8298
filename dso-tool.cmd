@echo off
rem Builds the jar when it is missing or stale, then runs it in the caller's directory.
setlocal DisableDelayedExpansion
set "DSO_ROOT=%~dp0"
set "DSO_JAR=%DSO_ROOT%.launcher\dso-tool.jar"

set "DSO_JAVA=%DSO_ROOT%runtime\bin\java.exe"
if exist "%DSO_JAVA%" goto found
if not defined JAVA_HOME goto search
set "JAVA_HOME=%JAVA_HOME:"=%"
set "DSO_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%DSO_JAVA%" goto found
echo dso-tool: JAVA_HOME is "%JAVA_HOME%", which has no bin\java.exe. Correct it or remove it. 1>&2
exit /b 1

:search
set "DSO_JAVA=java.exe"
java.exe -version >nul 2>nul
if not errorlevel 1 goto found
echo dso-tool: Java was not found. Install version 17 or later, or use the Windows zip, which has its own. 1>&2
exit /b 1

:found
if exist "%DSO_ROOT%lib\dso-tool.jar" (
  set "DSO_JAR=%DSO_ROOT%lib\dso-tool.jar"
  goto run
)
if not exist "%DSO_JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:DSO_ROOT; $built = (Get-Item -LiteralPath $env:DSO_JAR).LastWriteTime; if (@(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse) | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
echo dso-tool: building the jar ^(once for each change of the source^)... 1>&2
pushd "%DSO_ROOT%"
call mvn -B -q -Dquick -Dmaven.test.skip -pl cli -am package 1>&2
set "DSO_STATUS=%errorlevel%"
popd
if not "%DSO_STATUS%"=="0" (
  echo dso-tool: the build failed. It needs a JDK 17 or later and Maven 3.8 or later. 1>&2
  exit /b 1
)
if not exist "%DSO_ROOT%.launcher" mkdir "%DSO_ROOT%.launcher"
copy /y "%DSO_ROOT%cli\target\dso-tool.jar" "%DSO_JAR%" >nul || exit /b 1

:run
set "DSO_FLAGS=-XX:+UseSerialGC -XX:NewRatio=1 -XX:MaxTenuringThreshold=1"
rem Java reads its command line in the system's code page, and a variable whole.
set DSO_TOOL_ARGUMENTS=%*
"%DSO_JAVA%" %DSO_FLAGS% %DSO_TOOL_JAVA_OPTS% -jar "%DSO_JAR%" %*
set "DSO_STATUS=%errorlevel%"
if "%DSO_STATUS%"=="0" exit /b 0
"%DSO_JAVA%" --dry-run -jar "%DSO_JAR%" >nul 2>nul
if errorlevel 1 echo dso-tool: Java cannot start it. Either Java is older than 17, or this folder's path has a letter outside the system's code page; then move it to C:\dso-tool. 1>&2
exit /b %DSO_STATUS%
