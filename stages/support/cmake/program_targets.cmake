# The targets and the test of a stage that is a whole program.
#
#   my-program      the student's files as they are, to run and to debug
#   played-program  the same with the player's clock and keyboard inside
#   traced-program  on Windows, a copy of that which notes its lines; the player writes it
#   c-warnings      the C files without the player's header, which would hide a missing #include
#   player          plays and judges
#   player-parts    all that a check needs but the student's files
if(NOT program_stage)
  return()
endif()
include("${support}/cmake/program_files.cmake")
set(inside "${support}/player/inside")

sources_in(sources player)
add_unit(player-unit ${sources})
# It mostly waits for the program, so even the grader gains nothing from optimising it.
target_compile_options(player-unit PRIVATE "$<IF:$<BOOL:${MSVC}>,${harness_flags},${mild_flags}>")
target_link_libraries(player-unit PUBLIC sweep_explain)
split_unit(player-unit ${jobs}) # little else is built with it
add_executable(player EXCLUDE_FROM_ALL)
target_link_libraries(player PRIVATE player-unit)
sources_in(sources player/inside)
add_library(player-inside OBJECT EXCLUDE_FROM_ALL ${sources}
            "${support}/library/runtime/pause_functions.cpp")
target_include_directories(player-inside PRIVATE ${support_roots})
add_custom_target(player-parts)
add_dependencies(player-parts player player-inside)

# The flags of played-program: for all its files, for its C, for its C++, and for c-warnings.
set(stand_ins "${inside}/headers")
if(MSVC)
  set(played_flags /Od /Z7 /wd4005 /wd4068 /wd4326)
  set(c_flags /std:c17)
  set(played_cpp_flags ${played_sanitizers} "/FI${inside}/prelude.h")
  set(played_c_flags ${played_cpp_flags})
else()
  # What is usual in Visual Studio, such as its pragmas and void main, earns no warning.
  set(played_flags -O0 -g1 -Wno-unknown-pragmas -Wno-main -D_GLIBCXX_ASSERTIONS)
  set(kept_flags ${stage_flags})
  list(FILTER kept_flags INCLUDE REGEX "auto-var-init|source-encoding")
  list(APPEND played_flags ${kept_flags})
  # Newer compilers refuse the old C that Visual Studio only warns of.
  set(c_flags -std=gnu17 -Wno-error=implicit-function-declaration -Wno-error=implicit-int
              -Wno-error=int-conversion -Wno-error=incompatible-pointer-types)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    list(APPEND c_flags -Wno-main-return-type)
  elseif(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 14)
    list(APPEND c_flags -Wno-error=return-mismatch)
  endif()
  # A missing return gets a warning. The sanitizer would end a game that works at home.
  set(played_cpp_flags ${played_sanitizers} -fno-sanitize=return "-include${inside}/prelude.h")
  set(played_c_flags ${played_cpp_flags} -w)
  set(c_warning_flags "-include${inside}/visual_studio.h")
endif()
if(NOT WIN32)
  # Two spellings cannot lie in one folder on every system.
  set(other_spelling "${PROJECT_BINARY_DIR}/generated/stand-ins")
  write_if_changed("${other_spelling}/Windows.h" "#include \"${inside}/posix/windows.h\"\n")
  list(APPEND stand_ins "${inside}/posix" "${other_spelling}")
  target_sources(player-inside PRIVATE "${inside}/posix/clock.cpp")
  set(played_link_flags -pthread)
  # A student's own open or write must not replace the one that the sanitizer calls.
  list(APPEND played_flags -fvisibility=hidden)
else()
  target_sources(player-inside PRIVATE "${inside}/windows/crash.cpp" ${bounds_report})
  # A C program may have its own sleep, and here no definition gives way to another.
  target_compile_definitions(player-inside PRIVATE SWEEP_LEAVES_SLEEP_FREE)
endif()

add_stage_test(${program_stage})
# It runs last, so that it can tell whether it was asked for alone.
set_tests_properties(${program_stage} PROPERTIES DEPENDS "${asked_stages}")

set(program_folder "${checked_folder}/${program_stage}")
find_program_files(program_files "${program_folder}")
list(TRANSFORM program_files PREPEND "${program_folder}/" OUTPUT_VARIABLE paths)
set(sources ${paths})
list(FILTER sources INCLUDE REGEX "${program_source_pattern}")
# So that a build notices a new file, as the coach does.
file(GLOB watched CONFIGURE_DEPENDS "${kit_pattern}/stages/${program_stage}/*.[ch]"
                                    "${kit_pattern}/stages/${program_stage}/*.[ch]pp")
if(NOT sources)
  return()
endif()

set(c_sources ${sources})
list(FILTER c_sources INCLUDE REGEX "\\.[cC]$")
set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
if(c_sources)
  # The C compiler must be the C++ compiler's twin, or their sanitizers would not match.
  string(REGEX REPLACE "clang\\+\\+([^/]*)$" "clang\\1" twin "${CMAKE_CXX_COMPILER}")
  string(REGEX REPLACE "([gc])\\+\\+([^/]*)$" "\\1cc\\2" twin "${twin}")
  string(REGEX REPLACE "ccc([^/]*)$" "cc\\1" twin "${twin}")
  if(NOT CMAKE_C_COMPILER AND EXISTS "${twin}")
    set(CMAKE_C_COMPILER "${twin}")
  endif()
  enable_language(C)
  set(CMAKE_C_FLAGS_DEBUG "")
  set_source_files_properties(${c_sources} PROPERTIES LANGUAGE C)
  add_library(c-warnings OBJECT EXCLUDE_FROM_ALL ${c_sources})
  target_compile_options(c-warnings PRIVATE ${played_flags} ${c_flags} ${c_warning_flags})
endif()

# With /utf-8, my-program would print UTF-8 to a console that expects the system's code page.
# Without it, it is built as Visual Studio builds any other project.
add_executable(my-program ${paths})
get_target_property(options my-program COMPILE_OPTIONS)
list(REMOVE_ITEM options /utf-8)
set_target_properties(my-program PROPERTIES COMPILE_OPTIONS "${options}")
target_compile_options(my-program PRIVATE $<IF:$<BOOL:${MSVC}>,/Z7,-g>
                       "$<$<COMPILE_LANGUAGE:C>:${c_flags}>")
function(add_played_program target)
  add_executable(${target} EXCLUDE_FROM_ALL ${ARGN} $<TARGET_OBJECTS:player-inside>)
  target_compile_options(${target} PRIVATE ${played_flags}
                         "$<$<COMPILE_LANGUAGE:C>:${c_flags};${played_c_flags}>"
                         "$<$<COMPILE_LANGUAGE:CXX>:${played_cpp_flags}>")
  target_link_options(${target} PRIVATE ${sanitizer_flags} ${played_link_flags})
endfunction()
add_played_program(played-program ${sources})
set_target_properties(my-program PROPERTIES FOLDER stages)

list(TRANSFORM paths REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
foreach(target IN ITEMS my-program played-program c-warnings)
  if(TARGET ${target})
    target_include_directories(${target} PRIVATE ${folders})
  endif()
  if(TARGET ${target} AND NOT target STREQUAL "my-program")
    target_include_directories(${target} PRIVATE ${stand_ins})
    list(APPEND program_targets ${target})
  endif()
endforeach()
if(WIN32)
  set(copies)
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${program_folder}" OUTPUT_VARIABLE name)
    set(copy "${PROJECT_BINARY_DIR}/generated/traced-program/${name}")
    file(WRITE "${copy}" "")
    get_source_file_property(language "${source}" LANGUAGE)
    set_source_files_properties("${copy}" PROPERTIES LANGUAGE ${language})
    list(APPEND copies "${copy}")
  endforeach()
  add_played_program(traced-program ${copies})
  target_include_directories(traced-program PRIVATE ${folders} ${stand_ins})
endif()
list(REVERSE program_targets) # c-warnings comes first: its errors speak of the student's own names
