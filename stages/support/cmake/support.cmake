# What every check needs. A first verdict waits for all of it, and most of a compiler's time goes
# on the standard library, once for each unit. So it is built as few units of about equal size.

cmake_host_system_information(RESULT jobs QUERY NUMBER_OF_LOGICAL_CORES)
if("$ENV{CMAKE_BUILD_PARALLEL_LEVEL}" GREATER 0)
  set(jobs "$ENV{CMAKE_BUILD_PARALLEL_LEVEL}")
elseif(jobs GREATER 8) # each compiler takes memory
  set(jobs 8)
elseif(jobs LESS 1)
  set(jobs 1)
endif()

# A handout that is unpacked over an earlier release's leaves that one's sources lying about.
set(packed_list "${support}/cmake/packed_sources.txt")
if(EXISTS "${packed_list}")
  file(STRINGS "${packed_list}" packed_sources)
  list(TRANSFORM packed_sources PREPEND "${PROJECT_SOURCE_DIR}/")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${packed_list}")
endif()

function(sources_in variable folder)
  file(GLOB sources CONFIGURE_DEPENDS "${kit_pattern}/stages/support/${folder}/*.cpp")
  foreach(source IN LISTS sources)
    if(packed_sources AND NOT source IN_LIST packed_sources)
      list(REMOVE_ITEM sources "${source}")
    endif()
  endforeach()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

function(build_as_one_unit target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(packed_sources AND NOT MSVC) # a handout shows nobody these warnings, and finding them takes time
    target_compile_options(${target} PRIVATE -Wno-all -Wno-extra -w)
  endif()
endfunction()

# For a long unit. Each piece reads the standard library again, which pays only on an idle core.
function(split_unit target pieces)
  get_target_property(sources ${target} SOURCES)
  list(LENGTH sources count)
  math(EXPR size "(${count} + ${pieces} - 1) / ${pieces}")
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE ${size})
endfunction()

# A program's code as a library: with Makefiles, its own files would wait for all that it links.
function(add_unit target)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  build_as_one_unit(${target})
endfunction()

set(every_stage_folder)
foreach(id IN LISTS all_stages)
  list(APPEND every_stage_folder "${${id}_folder}" "${${id}_checks}")
endforeach()

sources_in(referee_sources judge/referee)
sources_in(base_sources base)
sources_in(compiling_sources compiling)
if(WIN32)
  sources_in(platform_sources base/platform/windows)
else()
  sources_in(platform_sources base/platform/posix)
endif()
set(sources ${base_sources} ${compiling_sources} ${referee_sources})
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
# The platform comes last, so that the system's macros reach no other code.
add_library(sweep_common STATIC ${sources} ${platform_sources})
build_as_one_unit(sweep_common)
target_compile_options(sweep_common PRIVATE ${harness_flags})
target_include_directories(sweep_common PUBLIC ${support_roots})
target_link_libraries(sweep_common PUBLIC ${CMAKE_DL_LIBS})

sources_in(checking_sources checking)
sources_in(coach_sources programs/coach)
list(FILTER coach_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(sweep_checking STATIC ${checking_sources} ${coach_sources})
build_as_one_unit(sweep_checking)
target_compile_options(sweep_checking PRIVATE ${mild_flags})
target_link_libraries(sweep_checking PUBLIC sweep_common)

add_executable(coach "${support}/programs/coach/main.cpp")
add_executable(quick-referee "${support}/judge/referee/main.cpp")
target_link_libraries(coach PRIVATE sweep_checking)
target_link_libraries(quick-referee PRIVATE sweep_common)
add_custom_target(feedback-programs)
add_dependencies(feedback-programs coach quick-referee)

# What a program needs in order to load stages, and to call and record their functions.
function(add_host_library target)
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${ARGN} "${PROJECT_BINARY_DIR}/generated/calls.cpp"
              "${support}/calls/call.cpp" "${support}/calls/types.cpp" "${support}/calls/transcript.cpp"
              "${support}/calls/recorder.cpp")
  build_as_one_unit(${target})
  target_compile_options(${target} PRIVATE ${harness_flags} ${host_flags})
  target_include_directories(${target} PUBLIC ${every_stage_folder})
  target_link_libraries(${target} PUBLIC sweep sweep_common)
  target_link_options(${target} INTERFACE ${sanitizer_flags} ${host_link_flags})
endfunction()

sources_in(harness_sources judge/harness)
list(FILTER harness_sources EXCLUDE REGEX "/doctest_library\\.cpp$")
add_host_library(sweep_harness ${harness_sources})
target_compile_definitions(sweep_harness PRIVATE SWEEP_SANITIZED=$<BOOL:${sanitized}>)
target_link_libraries(sweep_harness PUBLIC sweep_doctest)

add_library(sweep_doctest STATIC EXCLUDE_FROM_ALL "${support}/judge/harness/doctest_library.cpp")
target_include_directories(sweep_doctest SYSTEM PUBLIC "${doctest_folder}")
# For Clang 22 doctest would number tests by line, and stage 14's bug files share their lines.
target_compile_definitions(sweep_doctest PUBLIC DOCTEST_CONFIG_NO_MULTITHREADING DOCTEST_COUNTER=__COUNTER__)
# The standard headers of C++17 are read in half the time.
set_target_properties(sweep_doctest PROPERTIES CXX_STANDARD 17)

# What check.cmake builds. doctest, which every suite needs, fills the core that would be idle.
add_custom_target(first-programs)
add_custom_target(longest-first-unit) # see longest-units in stages.cmake
add_dependencies(longest-first-unit sweep_common)
add_dependencies(first-programs feedback-programs sweep_doctest longest-first-unit)
if(jobs GREATER 3) # and so do these, where there are more
  add_dependencies(first-programs sweep_harness)
endif()
if(jobs GREATER 7)
  add_dependencies(first-programs sweep_explain)
endif()

# Board, Random and the watch: shared, so that every module sees the same one.
sources_in(library_sources library)
add_library(sweep SHARED ${library_sources} "${support}/library/runtime/watch.cpp"
                         "${support}/library/runtime/pauses.cpp"
                         "${support}/library/runtime/tracing.cpp"
                         "${support}/calls/function_table.cpp" ${bounds_report})
build_as_one_unit(sweep)
target_compile_options(sweep PRIVATE ${fast_flags})
target_include_directories(sweep PUBLIC "${support}/library" ${support_roots})
set_target_properties(sweep PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
if(NOT MSVC AND NOT WIN32)
  target_compile_options(sweep PRIVATE -O2 $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()

# Goes into each stage's module, in place of the libraries' sleep functions.
add_library(sweep_pauses STATIC "${support}/library/runtime/pause_functions.cpp")
target_compile_options(sweep_pauses PRIVATE ${fast_flags})
set_target_properties(sweep_pauses PROPERTIES CXX_STANDARD 17)
target_include_directories(sweep_pauses PRIVATE ${support_roots})

# Another program's copy of these on the PATH is the usual cause of "entry point not found".
if(MINGW)
  cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
  foreach(library IN ITEMS libstdc++-6.dll libgcc_s_seh-1.dll libgcc_s_dw2-1.dll libwinpthread-1.dll)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library}
                    OUTPUT_VARIABLE known_path OUTPUT_STRIP_TRAILING_WHITESPACE)
    foreach(path IN ITEMS "${known_path}" "${compiler_folder}/${library}")
      if(IS_ABSOLUTE "${path}" AND EXISTS "${path}")
        file(COPY_FILE "${path}" "${PROJECT_BINARY_DIR}/${library}" ONLY_IF_DIFFERENT)
      endif()
    endforeach()
  endforeach()
endif()
