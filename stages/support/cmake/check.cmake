# Checks one stage:  cmake -DBUILD=<folder> -DSTAGE=<id> -DACTION=<action> -P check.cmake
#
#   test            what ctest runs; it leaves the verdict in <folder>/progress/<id>.json
#   check           the same, for the coach
#   replay          with -DREPLAY=<code>, tries a board from a grader's feedback, and no more
#   build           only brings the student's modules up to date; STAGE is not needed
#   solutions       likewise, for the reference or the released solutions
#   quick-student   builds the student's file optimised, for the experiments
#   quick-solution  likewise, the reference or a released solution
cmake_minimum_required(VERSION 3.22...4.0)
file(LOCK "${BUILD}/stamps/lock" TIMEOUT 1800) # `coach watch` may be checking too
include("${BUILD}/settings.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/building.cmake")

function(is_untouched variable id)
  file(READ "${${id}_source}" source)
  file(READ "${${id}_checks}/starter.txt" starter)
  string(REPLACE "\r" "" source "${source}")
  string(REPLACE "\r" "" starter "${starter}")
  string(COMPARE EQUAL "${source}" "${starter}" same)
  set(${variable} ${same} PARENT_SCOPE)
endfunction()

# An untouched stage needs no module: an empty entry behaves as its starter would.
function(update_module id given_target given_product)
  is_untouched(untouched ${id})
  if(untouched)
    file(REMOVE "${BUILD}/modules/student/${id}${module_suffix}")
  else()
    build_given(${given_target} "${given_product}")
    build_module(${id})
  endif()
endfunction()

# Sets `variable` to a hash of the student's files that the stage's verdict rests on.
function(fingerprint_sources variable id)
  set(hashes ${given_print})
  foreach(stage IN LISTS ${id}_earlier ITEMS ${id})
    if(${stage}_source AND (stage STREQUAL id OR NOT ${stage}_solution))
      file(MD5 "${${stage}_source}" hash)
      string(APPEND hashes ${hash})
    endif()
  endforeach()
  set(${variable} ${hashes} PARENT_SCOPE)
endfunction()

# Sets `variable` to the referee's options for the earlier stages. Where a handout has no
# solution for one, the student's own is used, and the referee is told if it has not passed.
function(earlier_stage_options variable id)
  set(options)
  foreach(stage IN LISTS ${id}_earlier)
    if(${stage}_solution)
      list(APPEND options --module "${stage}=${BUILD}/modules/reference/${stage}${module_suffix}")
      continue()
    endif()
    set(verdict "")
    if(${stage}_source)
      fingerprint_sources(print ${stage})
      is_current(current verdict-${stage} ${print} "${BUILD}/progress/${stage}.json")
      if(NOT current)
        judge(${stage})
      endif()
      file(READ "${BUILD}/progress/${stage}.json" verdict)
      string(JSON verdict GET "${verdict}" status)
      list(APPEND options --module "${stage}=${BUILD}/modules/student/${stage}${module_suffix}")
    endif()
    if(NOT verdict STREQUAL "passed")
      list(APPEND options --unfinished ${stage})
    endif()
  endforeach()
  set(${variable} ${options} PARENT_SCOPE)
endfunction()

# Runs the referee. Sets `not_passed` and `feedback`.
function(run_referee id verdict)
  file(REMOVE "${verdict}")
  update_module(${id} prepare-${id} "${BUILD}/suite-${id}${program_suffix}")
  is_untouched(untouched ${id})
  set(module "${BUILD}/modules/student/${id}${module_suffix}")
  if(untouched)
    set(options --untouched)
  elseif(NOT EXISTS "${module}")
    set(options --compile-failed)
  else()
    earlier_stage_options(options ${id})
    list(APPEND options --suite "${BUILD}/suite-${id}${program_suffix}" --module "${id}=${module}")
  endif()
  execute_process(
    COMMAND ${emulator} "${BUILD}/referee${program_suffix}" --kit "${kit}" --stage ${id}
            --language auto --source "${${id}_source}" --compile-log "${BUILD}/progress/${id}.log"
            --work "${BUILD}/work" --verdict "${verdict}" ${options} ${ARGN}
    RESULT_VARIABLE result OUTPUT_VARIABLE output ERROR_VARIABLE output ENCODING NONE)
  if(NOT EXISTS "${verdict}")
    stop_for_kit_error("${result}\n${output}")
  endif()
  set(not_passed ${result} PARENT_SCOPE)
  set(feedback "${output}" PARENT_SCOPE)
endfunction()

macro(judge id)
  fingerprint_sources(${id}_print ${id})
  run_referee(${id} "${BUILD}/progress/${id}.json" --answers "${${id}_answers}")
  file(WRITE "${BUILD}/stamps/verdict-${id}" ${${id}_print})
endmacro()

# A missing file, or a newly released solution, changes what there is to build.
function(configure_again_if_needed)
  foreach(id IN LISTS asked_stages)
    set(released "${kit}/released/${id}/${${id}_file}")
    if(NOT EXISTS "${${id}_source}" OR (EXISTS "${released}" AND NOT ${id}_solution) OR
       (${id}_solution AND NOT EXISTS "${${id}_solution}"))
      execute_process(COMMAND "${CMAKE_COMMAND}" -S "${kit}" -B "${BUILD}" OUTPUT_QUIET)
      return()
    endif()
  endforeach()
endfunction()

configure_again_if_needed()
fingerprint_given_files()
if(ACTION STREQUAL "solutions")
  file(REMOVE "${BUILD}/stamps/solutions")
  build_given(solutions "${BUILD}/layout.json")
  return()
elseif(ACTION MATCHES "^quick")
  build_quick_module(${ACTION} ${STAGE})
  return()
elseif(ACTION STREQUAL "build")
  include("${BUILD}/settings.cmake")
  foreach(id IN LISTS asked_stages)
    update_module(${id} module-needs-${id} "${BUILD}/layout.json")
  endforeach()
  return()
endif()

if(ACTION STREQUAL "test")
  file(APPEND "${BUILD}/progress/last-run.txt" "${STAGE}\n")
endif()
build_given(given-programs "${BUILD}/referee${program_suffix}")
include("${BUILD}/settings.cmake")
if(ACTION STREQUAL "replay")
  run_referee(${STAGE} "${BUILD}/progress/replay.json" --replay "${REPLAY}")
else()
  judge(${STAGE})
endif()

message(NOTICE "${feedback}")
if(not_passed AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.29)
  cmake_language(EXIT 1)
elseif(not_passed)
  message(FATAL_ERROR "${STAGE} has not passed yet. The reason is above.")
endif()
