# The targets and the test of each stage.
#
#   stage-<id>         the student's file, as a module
#   copy-<id>          any other file in its place, where only the build tool can compile
#   module-needs-<id>  what that is built with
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
  if(TARGET precompiled AND folder STREQUAL "student") # a file that passes may lean on its headers
    target_compile_options(${target} PRIVATE -include "${precompiled_folder}/full.hpp")
    target_link_libraries(${target} PRIVATE ${prebuilt_library})
    add_dependencies(${target} precompiled)
  elseif(lenient_flags AND folder STREQUAL "student")
    target_compile_options(${target} PRIVATE ${lenient_flags})
  else()
    target_compile_options(${target} PRIVATE ${prelude_flags})
  endif()
endfunction()

function(use_precompiled_standard target id)
  if(TARGET precompiled-standard AND ${id}_earlier) # a first verdict does not wait for it
    target_compile_options(${target} PRIVATE -include "${precompiled_folder}/standard.hpp")
    add_dependencies(${target} precompiled-standard)
  endif()
endfunction()

function(add_checks id)
  file(GLOB sources CONFIGURE_DEPENDS "${kit_pattern}/stages/${id}/checks/*.cpp")
  list(PREPEND sources "${${id}_checks}/suite.cpp")
  list(REMOVE_DUPLICATES sources)
  set(generated "${PROJECT_BINARY_DIR}/generated")
  list(APPEND sources "${generated}/your/${id}/direct_calls.cpp")
  add_unit(checks-${id} ${sources})
  target_include_directories(checks-${id} PRIVATE "${generated}/your/${id}" ${${id}_suite_includes})
  target_compile_options(checks-${id} PRIVATE ${suite_flags})
  use_precompiled_standard(checks-${id} ${id})
  target_link_libraries(checks-${id} PUBLIC sweep_harness)
  foreach(program IN ITEMS suite-${id} debug-${id})
    add_executable(${program} EXCLUDE_FROM_ALL)
    target_link_libraries(${program} PRIVATE checks-${id})
    target_link_options(${program} PRIVATE ${big_stack_flags})
  endforeach()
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
  add_test(${id} "${CMAKE_COMMAND}" -DBUILD=. -DSTAGE=${id}
           -P "${kit_from_build}/stages/support/cmake/check.cmake")
  set_tests_properties(${id} PROPERTIES RESOURCE_LOCK build-folder TIMEOUT 1800
                       SKIP_REGULAR_EXPRESSION "^Skipped")
endfunction()

if(NOT compile_command AND NOT EXISTS "${PROJECT_BINARY_DIR}/generated/copy.cpp")
  file(TOUCH "${PROJECT_BINARY_DIR}/generated/copy.cpp")
endif()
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
  use_precompiled_standard(exports-${id} ${id})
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
  add_dependencies(student-stages stage-${id})
  if(NOT compile_command)
    add_module(copy-${id} ${id} "${PROJECT_BINARY_DIR}/generated/copy.cpp" copy)
    set_target_properties(copy-${id} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
  add_checks(${id})

  add_custom_target(prepare-${id})
  add_custom_target(module-needs-${id})
  add_dependencies(module-needs-${id} sweep exports-${id} ${${id}_libraries})
  add_dependencies(prepare-${id} feedback-programs referee suite-${id} module-needs-${id} longest-units)
  if(TARGET precompiled AND ${id}_earlier) # a first verdict does not wait for them
    add_dependencies(module-needs-${id} precompiled)
  endif()
  set(${id}_parts "$<TARGET_OBJECTS:exports-${id}>")
  foreach(library IN LISTS ${id}_libraries ITEMS sweep)
    list(APPEND ${id}_parts "$<TARGET_LINKER_FILE:${library}>")
  endforeach()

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
# Make starts with the dependency that was defined last, and these should not be left to the end.
add_custom_target(longest-units)
add_dependencies(longest-units sweep_explain sweep_harness)
include("${support}/cmake/program_targets.cmake")

# Plain ctest hides what a test prints, but not what it is told to run before and afterwards.
set(summary_script "${kit_from_build}/stages/support/cmake/summary.cmake")
if(WIN32) # see summary.cmake
  set(through_file -DCTEST_PRINTS=ON)
  set(print_file "[[\"${CMAKE_COMMAND}\" -E cat progress/summary.txt]]")
endif()
string(CONFIGURE [==[
set(build "${CMAKE_CURRENT_LIST_DIR}")
file(REMOVE "${build}/progress/last-run.txt" "${build}/progress/kit-error.txt")
if(NOT EXISTS "${build}/referee@CMAKE_EXECUTABLE_SUFFIX@" AND NOT EXISTS "${build}/stamps/player-parts")
  set(CTEST_CUSTOM_PRE_TEST [["@CMAKE_COMMAND@" -DBEFORE=ON @through_file@ -P "@summary_script@"]] @print_file@)
endif()
set(CTEST_CUSTOM_POST_TEST [["@CMAKE_COMMAND@" @through_file@ -P "@summary_script@"]] @print_file@)
]==] ctest_custom @ONLY)
write_if_changed("${PROJECT_BINARY_DIR}/CTestCustom.cmake" "${ctest_custom}")

include("${support}/cmake/games.cmake")
