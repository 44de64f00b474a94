# ctest runs this in the build folder when its tests are over, and then prints progress/summary.txt.
#
# On Windows ctest reads that in the console's code page. A script can print only UTF-8, so the
# text goes through a file.
cmake_minimum_required(VERSION 3.22...4.0)
set(BUILD "${CMAKE_CURRENT_BINARY_DIR}")
include("${BUILD}/settings.cmake")

set(summary "${BUILD}/progress/summary.txt")
file(WRITE "${summary}" "\n")

if(EXISTS "${BUILD}/progress/kit-error.txt")
  # The coach may be what failed to build, so this speaks both languages itself.
  file(READ "${kit}/stages/support/messages/feedback.json" messages)
  string(JSON english GET "${messages}" kit.error en)
  string(JSON chinese GET "${messages}" kit.error zh)
  file(READ "${BUILD}/progress/kit-error.txt" details)
  set(text "\n${english}\n${chinese}\n\n${details}")
  if(CMAKE_HOST_WIN32)
    string(SUBSTRING "${text}" 0 4000 text)
    set(ENV{SWEEPLAB_TEXT} "${text}")
    execute_process(COMMAND cmd /d /v:on /c echo !SWEEPLAB_TEXT! OUTPUT_FILE "${summary}")
  else()
    file(WRITE "${summary}" "${text}\n")
  endif()
elseif(EXISTS "${BUILD}/progress/last-run.txt")
  file(STRINGS "${BUILD}/progress/last-run.txt" stages_run)
  execute_process(COMMAND ${emulator} "${BUILD}/coach${program_suffix}" summary ${stages_run}
                  OUTPUT_FILE "${summary}")
endif()

# In the first run after an upgrade from 0.1, ctest still has its old instructions.
if(NOT CTEST_PRINTS)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E cat "${summary}")
endif()
