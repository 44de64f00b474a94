# The given libraries and programs. Each is built as one unit, which is several times quicker.

function(sources_in variable folder)
  file(GLOB sources CONFIGURE_DEPENDS "${kit_pattern}/stages/support/${folder}/*.cpp")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

function(build_as_one_unit target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

set(every_stage_folder)
foreach(id IN LISTS all_stages)
  list(APPEND every_stage_folder "${${id}_folder}" "${${id}_checks}")
endforeach()

# Board, Random and the watch: shared, so that every module sees the same one.
sources_in(library_sources library)
add_library(sweep SHARED ${library_sources} "${support}/checking/runtime/watch.cpp"
                         "${support}/checking/runtime/pauses.cpp"
                         "${support}/checking/runtime/function_table.cpp")
build_as_one_unit(sweep)
target_compile_options(sweep PRIVATE ${fast_flags})
target_include_directories(sweep PUBLIC "${support}/library" ${support_roots})
set_target_properties(sweep PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
if(NOT MSVC AND NOT WIN32)
  target_compile_options(sweep PRIVATE -O2 $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()

# Goes into each stage's module, in place of the libraries' sleep functions.
add_library(sweep_pauses STATIC "${support}/checking/runtime/pause_functions.cpp")
target_compile_options(sweep_pauses PRIVATE ${fast_flags})
target_include_directories(sweep_pauses PRIVATE ${support_roots})

if(WIN32)
  sources_in(platform_sources platform/windows)
else()
  sources_in(platform_sources platform/posix)
endif()
sources_in(common_sources common)
# Two units, so that the system's macros reach no other code.
foreach(part IN ITEMS platform common)
  add_library(sweep_${part} STATIC ${${part}_sources})
  build_as_one_unit(sweep_${part})
  target_compile_options(sweep_${part} PRIVATE ${fast_flags})
  target_include_directories(sweep_${part} PUBLIC ${support_roots})
endforeach()
target_link_libraries(sweep_platform PUBLIC ${CMAKE_DL_LIBS})
target_link_libraries(sweep_common PUBLIC sweep_platform)

# What a program needs in order to load stages and call their functions.
add_library(sweep_host OBJECT "${PROJECT_BINARY_DIR}/generated/calls.cpp"
                              "${support}/checking/runtime/sanitizer_options.cpp")
target_compile_options(sweep_host PRIVATE ${fast_flags})
target_include_directories(sweep_host PUBLIC ${every_stage_folder})
target_link_libraries(sweep_host PUBLIC sweep sweep_common)
target_link_options(sweep_host INTERFACE ${sanitizer_flags})

add_library(sweep_doctest STATIC EXCLUDE_FROM_ALL "${support}/checking/harness/doctest_library.cpp")
target_include_directories(sweep_doctest SYSTEM PUBLIC "${doctest_folder}")
# For Clang 22 doctest would number tests by line, and stage 14's bug files share their lines.
target_compile_definitions(sweep_doctest PUBLIC DOCTEST_CONFIG_NO_MULTITHREADING DOCTEST_COUNTER=__COUNTER__)

sources_in(harness_sources checking/harness)
list(FILTER harness_sources EXCLUDE REGEX "/doctest_library\\.cpp$")
add_library(sweep_harness STATIC EXCLUDE_FROM_ALL ${harness_sources})
build_as_one_unit(sweep_harness)
target_compile_options(sweep_harness PRIVATE ${fast_flags})
target_compile_definitions(sweep_harness PRIVATE SWEEP_SANITIZED=$<BOOL:${sanitized}>)
target_link_libraries(sweep_harness PUBLIC sweep sweep_common sweep_doctest)

# The advice on compile errors, which the referee and the player share.
file(GLOB advice_sources CONFIGURE_DEPENDS "${kit_pattern}/stages/support/checking/referee/compile*.cpp")
add_library(sweep_advice STATIC ${advice_sources})
build_as_one_unit(sweep_advice)
target_link_libraries(sweep_advice PUBLIC sweep_common)

foreach(folder IN ITEMS checking/referee programs/coach)
  cmake_path(GET folder FILENAME program)
  sources_in(sources ${folder})
  list(REMOVE_ITEM sources ${advice_sources})
  add_executable(${program} ${sources})
  build_as_one_unit(${program})
  target_link_libraries(${program} PRIVATE sweep_common)
endforeach()
target_link_libraries(referee PRIVATE sweep_advice)

# The programs that every check needs, or that its feedback may tell the student to run.
add_custom_target(feedback-programs)
add_dependencies(feedback-programs referee coach)
add_custom_target(given-programs)
add_dependencies(given-programs feedback-programs)

# On Windows a precompiled header is left out: MinGW's are known to fail there.
if(NOT WIN32)
  write_if_changed("${PROJECT_BINARY_DIR}/generated/precompiled.cpp" "\n")
  add_library(sweep_precompiled OBJECT "${PROJECT_BINARY_DIR}/generated/precompiled.cpp")
  target_compile_options(sweep_precompiled PRIVATE ${stage_flags})
  target_compile_definitions(sweep_precompiled PRIVATE SWEEP_STAGE)
  target_include_directories(sweep_precompiled PRIVATE "${support}/library")
  target_precompile_headers(sweep_precompiled PRIVATE "${support}/checking/runtime/precompiled.hpp")
endif()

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
