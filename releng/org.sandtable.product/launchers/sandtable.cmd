@echo off
rem With no arguments opens the workbench; with arguments runs the command line. Writes nothing where it is installed.
setlocal

set "here=%~dp0"
set "plugins=%here%plugins"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

pushd "%plugins%"
for %%j in (org.sandtable.cli_*.jar) do set "build=%%~nj"
for %%j in (org.eclipse.equinox.launcher_*.jar) do set "launcher=%plugins%\%%j"
popd

rem Each build has a cache of its own, and the name of a jar holds the time of its build.
if not defined SANDTABLE_CACHE set "SANDTABLE_CACHE=%LOCALAPPDATA%\Sandtable"
set "cache=%SANDTABLE_CACHE%\%build%"
if exist "%cache%" goto start

rem A dry run loads the main class, which a Java older than 17 cannot do.
"%java%" --dry-run -cp "%plugins%\*" org.sandtable.cli.Main >nul 2>&1
if errorlevel 1 goto no_java
mkdir "%cache%" 2>nul

:start
if "%~1"=="" goto workbench
set "compilers=@%here%brief.options"
if "%~1"=="run" set "compilers=-XX:+TieredCompilation"
if "%~1"=="simulate" set "compilers=-XX:+TieredCompilation"
"%java%" -Xmn128m "%compilers%" "-Dsandtable.cache=%cache%\compiled" "@%here%java.options" -cp "%plugins%\*" org.sandtable.cli.Main %*
exit /b %errorlevel%

:workbench
if not defined SANDTABLE_WORKSPACE set "SANDTABLE_WORKSPACE=%USERPROFILE%\Sandtable"
"%java%" "-Dsandtable.cache=%cache%\compiled" "@%here%java.options" "@%here%workbench.options" -jar "%launcher%" -data "%SANDTABLE_WORKSPACE%\." -configuration "%cache%\configuration"
rem The workbench asks for a restart, after a change of theme for one, by leaving with status 23.
if %errorlevel%==23 goto workbench
exit /b %errorlevel%

:no_java
echo Sandtable needs Java 17 or later. Install it, or set JAVA_HOME to where it is. 1>&2
if "%~1"=="" pause
exit /b 1
