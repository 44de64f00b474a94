# ctest runs this in the build folder when its tests are over.
cmake_minimum_required(VERSION 3.22...4.0)
set(BUILD "${CMAKE_CURRENT_BINARY_DIR}")
include("${BUILD}/settings.cmake")

if(EXISTS "${BUILD}/progress/kit-error.txt")
  # The coach may be what failed to build, so this speaks both languages itself.
  file(READ "${kit}/stages/support/messages/feedback.json" messages)
  string(JSON english GET "${messages}" kit.error en)
  string(JSON chinese GET "${messages}" kit.error zh)
  file(READ "${BUILD}/progress/kit-error.txt" details)
  message(NOTICE "\n${english}\n${chinese}\n\n${details}")
elseif(EXISTS "${BUILD}/progress/last-run.txt")
  file(STRINGS "${BUILD}/progress/last-run.txt" stages_run)
  execute_process(COMMAND ${emulator} "${BUILD}/coach${program_suffix}" summary ${stages_run}
                  ENCODING NONE)
endif()
