@echo off
rem Starts Wend on Windows.
setlocal
set "WEND_HOME=%~dp0.."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

set "TUNING="
if "%~2"=="pddl" set TUNING="@%WEND_HOME%\conf\pddl.options"

set "LIMIT="
:scan
if "%~1"=="" goto scanned
if "%~1"=="--memory-limit" set "LIMIT=%~2"
shift
goto scan
:scanned

rem The heap is the limit and a margin, so that the search stops at its own limit first.
rem Only whole numbers of megabytes or gigabytes are sized here; others keep the default heap.
set "HEAP="
if not defined LIMIT goto run
set "LIMIT=%LIMIT: =%"
set "LIMIT=%LIMIT:i=%"
set "LIMIT=%LIMIT:b=%"
echo %LIMIT%| findstr /r /i /x "[1-9][0-9]*[mg]" >nul || goto run
set /a "MEGABYTES=%LIMIT:~0,-1%"
if /i "%LIMIT:~-1%"=="g" set /a "MEGABYTES*=1024"
set /a "MEGABYTES+=MEGABYTES/4+64"
set "HEAP=-Xmx%MEGABYTES%m"

:run
"%JAVA%" "@%WEND_HOME%\conf\jvm.options" %TUNING% %HEAP% %WEND_JAVA_OPTS% -cp "%WEND_HOME%\lib\wend.jar" dev.wend.cli.Main %*
exit /b %ERRORLEVEL%
