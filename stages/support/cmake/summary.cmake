# ctest runs this in the build folder before its tests and after them, and shows what it says.
#
# On Windows ctest reads that in the console's code page. A script can print only UTF-8, so the
# text goes through progress/summary.txt, which ctest prints itself if CTEST_PRINTS.
cmake_minimum_required(VERSION 3.22...4.0)
set(BUILD "${CMAKE_CURRENT_BINARY_DIR}")
include("${BUILD}/coach.cmake" OPTIONAL)

set(summary "${BUILD}/progress/summary.txt")
file(WRITE "${summary}" "\n")

# For when the coach is not built, and so cannot choose the language.
function(say_in_both_languages key details)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/../messages/feedback.json" messages)
  string(JSON english GET "${messages}" ${key} en)
  string(JSON chinese GET "${messages}" ${key} zh)
  set(text "\n${english}\n${chinese}\n${details}")
  if(CMAKE_HOST_WIN32)
    string(SUBSTRING "${text}" 0 4000 text)
    set(ENV{SWEEPLAB_TEXT} "${text}")
    execute_process(COMMAND cmd /d /v:on /c echo !SWEEPLAB_TEXT! OUTPUT_FILE "${summary}")
  else()
    file(WRITE "${summary}" "${text}\n")
  endif()
endfunction()

if(BEFORE) # the first checks take long, and ctest shows nothing while a test runs
  say_in_both_languages(kit.building "")
elseif(EXISTS "${BUILD}/progress/kit-error.txt")
  file(READ "${BUILD}/progress/kit-error.txt" details)
  set(key kit.error)
  if(details MATCHES "Windows error 4551") # see platform.hpp
    set(key kit.blocked)
  endif()
  say_in_both_languages(${key} "\n${details}")
elseif(EXISTS "${BUILD}/progress/last-run.txt")
  set(ENV{SWEEPLAB_SCRIPT} 1)
  execute_process(COMMAND ${emulator} "${BUILD}/${coach}" summary OUTPUT_FILE "${summary}")
endif()

file(READ "${summary}" text)
if(NOT CTEST_PRINTS AND NOT text STREQUAL "")
  string(REGEX REPLACE "\n$" "" text "${text}")
  message(NOTICE "${text}")
endif()
