# The targets and the test of each stage.
#
#   stage-<id>         the student's file, as a module
#   plain-<id>         the same without the precompiled header
#   module-needs-<id>  what those two are built with
#   reference-<id>     the reference, or a released solution, as a module
#   suite-<id>         its checks; the referee runs this
#   prepare-<id>       all that a check needs but the student's file
#   debug-<id>         its checks in one process, for a debugger
#
# A stage's own stage.cmake may set <id>_includes and <id>_libraries for its modules, and
# <id>_suite_includes.

function(add_module target id source folder)
  add_library(${target} MODULE EXCLUDE_FROM_ALL "${source}" $<TARGET_OBJECTS:exports-${id}>)
  set_target_properties(${target} PROPERTIES
    PREFIX "" OUTPUT_NAME ${id} DEFINE_SYMBOL SWEEP_STAGE SKIP_BUILD_RPATH ON
    LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/modules/${folder}>"
    ARCHIVE_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/generated/${folder}>")
  target_compile_options(${target} PRIVATE ${stage_flags})
  target_include_directories(${target} PRIVATE ${${id}_includes})
  target_link_options(${target} PRIVATE ${module_link_flags})
  target_link_libraries(${target} PRIVATE ${${id}_libraries} $<LINK_ONLY:sweep> ${module_libraries})
  if(TARGET sweep_precompiled AND NOT folder MATCHES "plain|quick")
    target_precompile_headers(${target} REUSE_FROM sweep_precompiled)
  else()
    target_compile_options(${target} PRIVATE ${prelude_flags})
  endif()
endfunction()

function(add_suite target id)
  set(sources "${${id}_checks}/suite.cpp")
  if(NOT ${id}_checks STREQUAL ${id}_folder)
    file(GLOB others CONFIGURE_DEPENDS "${kit_pattern}/stages/${id}/checks/*.cpp")
    list(APPEND sources ${others})
    list(REMOVE_DUPLICATES sources)
  endif()
  add_executable(${target} EXCLUDE_FROM_ALL ${sources})
  build_as_one_unit(${target})
  target_include_directories(${target} PRIVATE ${${id}_suite_includes})
  target_compile_options(${target} PRIVATE ${suite_flags})
  target_link_libraries(${target} PRIVATE sweep_harness sweep_host)
  target_link_options(${target} PRIVATE ${big_stack_flags})
endfunction()

# Runs a suite without criteria on the reference, and writes down the answers of its sweep.
function(record_answers id)
  set(modules)
  set(targets)
  foreach(stage IN LISTS ${id}_earlier ITEMS ${id})
    list(APPEND modules --module "${stage}=$<TARGET_FILE:reference-${stage}>")
    list(APPEND targets reference-${stage})
  endforeach()
  add_custom_command(OUTPUT "${${id}_answers}"
    COMMAND referee --kit "${PROJECT_SOURCE_DIR}" --stage ${id} --work answers/${id}
            --verdict answers/${id}/verdict.json --suite $<TARGET_FILE:suite-${id}> ${modules}
            --record "${${id}_answers}" --cpu-seconds 10 --wall-seconds 60
    COMMAND "${CMAKE_COMMAND}" -E touch "${${id}_answers}" # a suite may have no sweep
    DEPENDS referee suite-${id} sweep ${targets}
    COMMENT "Recording the answers of ${id}" VERBATIM)
endfunction()

# A build folder inside the kit names the kit by a relative path, so a copy of both finds its own.
file(REAL_PATH "${PROJECT_SOURCE_DIR}" kit_from_build)
file(REAL_PATH "${PROJECT_BINARY_DIR}" real_build)
cmake_path(IS_PREFIX kit_from_build "${real_build}" build_is_inside)
if(build_is_inside)
  cmake_path(RELATIVE_PATH kit_from_build BASE_DIRECTORY "${real_build}")
endif()

function(add_stage_test id)
  # This older form of add_test is the one that Visual Studio's generator runs without -C.
  add_test(${id} "${CMAKE_COMMAND}" -DBUILD=. -DSTAGE=${id} -DACTION=test
           -P "${kit_from_build}/stages/support/cmake/check.cmake")
  set_tests_properties(${id} PROPERTIES RESOURCE_LOCK build-folder TIMEOUT 1800)
endfunction()

add_custom_target(student-stages ALL)
foreach(id IN LISTS all_stages)
  set(${id}_includes "${support}/library")
  foreach(stage IN LISTS ${id}_earlier ITEMS ${id})
    list(APPEND ${id}_includes "${${stage}_folder}")
  endforeach()
  if(id IN_LIST asked_stages)
    include("${${id}_checks}/stage.cmake" OPTIONAL)
  endif()
  list(APPEND ${id}_libraries sweep_pauses)

  add_library(exports-${id} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/generated/exports-${id}.cpp")
  target_compile_options(exports-${id} PRIVATE ${fast_flags})
  target_include_directories(exports-${id} PRIVATE ${support_roots} ${${id}_includes})
  set_target_properties(exports-${id} PROPERTIES CXX_VISIBILITY_PRESET hidden)
  if(${id}_solution)
    add_module(reference-${id} ${id} "${${id}_solution}" reference)
  endif()
  if(NOT id IN_LIST asked_stages)
    continue()
  endif()

  add_module(stage-${id} ${id} "${${id}_source}" student)
  set_target_properties(stage-${id} PROPERTIES FOLDER stages)
  # An IDE builds this too, and then the stamps of freshness.cmake no longer describe it.
  add_custom_command(TARGET stage-${id} PRE_LINK VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E rm -f stamps/stage-${id} stamps/refused-${id})
  add_dependencies(student-stages stage-${id})
  add_suite(suite-${id} ${id})

  if(${id}_lacks_criteria AND EXISTS "${PROJECT_SOURCE_DIR}/reference/${id}")
    record_answers(${id})
    add_custom_target(prepare-${id} DEPENDS "${${id}_answers}")
  else()
    add_custom_target(prepare-${id})
  endif()
  add_custom_target(module-needs-${id})
  add_dependencies(module-needs-${id} sweep exports-${id} ${${id}_libraries})
  add_dependencies(prepare-${id} suite-${id} module-needs-${id})
  if(TARGET sweep_precompiled)
    add_module(plain-${id} ${id} "${${id}_source}" plain)
    add_dependencies(module-needs-${id} sweep_precompiled)
  endif()

  add_suite(debug-${id} ${id})
  set_target_properties(debug-${id} PROPERTIES FOLDER stages)
  add_dependencies(debug-${id} prepare-${id} stage-${id})
  foreach(stage IN LISTS ${id}_earlier)
    if(TARGET reference-${stage})
      add_dependencies(prepare-${id} reference-${stage})
    elseif(TARGET stage-${stage})
      add_dependencies(debug-${id} stage-${stage})
    endif()
  endforeach()

  add_stage_test(${id})
endforeach()
include("${support}/cmake/program_targets.cmake")

# Plain ctest hides what a test prints, but not what it is told to run afterwards.
string(CONFIGURE [==[
set(CTEST_CUSTOM_PRE_TEST [["@CMAKE_COMMAND@" -E rm -f progress/last-run.txt progress/kit-error.txt]])
set(CTEST_CUSTOM_POST_TEST [["@CMAKE_COMMAND@" -DCTEST_PRINTS=ON -P "@kit_from_build@/stages/support/cmake/summary.cmake"]]
                           [["@CMAKE_COMMAND@" -E cat progress/summary.txt]])
]==] ctest_custom @ONLY)
write_if_changed("${PROJECT_BINARY_DIR}/CTestCustom.cmake" "${ctest_custom}")

include("${support}/cmake/games.cmake")
