# What notices an index past an array, and other undefined behaviour. Adds to stage_flags, and sets:
#
#   sanitized          whether AddressSanitizer is on
#   sanitizer_flags    for linking a program that loads a stage
#   host_flags         for compiling the code that loads it
#   played_sanitizers  for compiling a whole program, which goes on after a report
#   bounds_report      a file that a stage and a whole program must be linked with
if(NOT SWEEPLAB_SANITIZERS)
  return()
endif()

if(WIN32 AND NOT MSVC)
  list(APPEND stage_flags -fsanitize=bounds -fno-sanitize-recover=bounds)
  set(played_sanitizers -fsanitize=bounds)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang") # its "bounds" has a second check, which traps
    list(TRANSFORM stage_flags REPLACE "=bounds$" "=array-bounds")
    set(played_sanitizers -fsanitize=array-bounds)
  endif()
  set(bounds_report "${support}/library/runtime/array_bounds.cpp")
  return()
elseif(CMAKE_CROSSCOMPILING)
  return()
endif()

# Sets `result` to whether a sanitizer works. Any further arguments are for the linker.
function(probe_sanitizer result flags)
  if(DEFINED ${result})
    return()
  endif()
  set(${result} FALSE CACHE INTERNAL "")
  set(probe "${PROJECT_BINARY_DIR}/sanitizer-probe${CMAKE_EXECUTABLE_SUFFIX}")
  list(JOIN flags " " flags)
  string(APPEND CMAKE_CXX_FLAGS " ${flags}")
  set(CMAKE_TRY_COMPILE_CONFIGURATION Debug)
  try_compile(built "${PROJECT_BINARY_DIR}/generated/probe"
              "${support}/base/probe/sanitizer_probe.cpp"
              LINK_OPTIONS ${ARGN} COPY_FILE "${probe}")
  if(NOT built)
    return()
  endif()

  # On macOS 26 AddressSanitizer can spin forever as it starts. A limit on processor time ends
  # that soon, and is not reached on a computer that is only busy.
  if(NOT WIN32)
    set(limited sh -c [[ulimit -c 0 && ulimit -t 2 && exec "$0" "$@"]])
  endif()
  execute_process(COMMAND ${limited} "${probe}" TIMEOUT 20 RESULTS_VARIABLE results
                  OUTPUT_QUIET ERROR_QUIET)
  if(results STREQUAL 0)
    # Some kernels make older sanitizers fail at random as they start, so one run proves little.
    string(REPEAT "COMMAND;${probe};" 19 runs) # side by side
    execute_process(${runs} TIMEOUT 20 RESULTS_VARIABLE results OUTPUT_QUIET ERROR_QUIET)
    list(REMOVE_DUPLICATES results)
  endif()
  string(COMPARE EQUAL "${results}" 0 works)
  if(works AND flags MATCHES "address")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E env ASAN_OPTIONS=symbolize=0:abort_on_error=0
                            "${probe}" overrun TIMEOUT 20 OUTPUT_QUIET ERROR_VARIABLE report)
    if(NOT report MATCHES "buffer-overflow")
      set(works FALSE)
    endif()
  endif()
  file(REMOVE "${probe}")
  set(${result} ${works} CACHE INTERNAL "")
endfunction()

if(MSVC)
  # From Visual Studio 17.7 on, a program and its DLLs share one library, which lies beside cl.exe.
  cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
  set(library clang_rt.asan_dynamic-x86_64.dll)
  if(MSVC_VERSION LESS 1937 OR NOT EXISTS "${compiler_folder}/${library}")
    return()
  endif()
  file(COPY_FILE "${compiler_folder}/${library}" "${PROJECT_BINARY_DIR}/${library}" ONLY_IF_DIFFERENT)
  probe_sanitizer(SWEEPLAB_SANITIZERS_WORK "/fsanitize=address;/Z7" /INCREMENTAL:NO)
  if(SWEEPLAB_SANITIZERS_WORK)
    set(sanitized TRUE)
    set(host_flags /fsanitize=address /Z7)
    set(played_sanitizers /fsanitize=address)
    # It works with neither /RTC1 nor incremental linking. With annotated containers, the linker
    # would refuse to join files that are built with it and without.
    list(TRANSFORM stage_flags REPLACE /RTC1 /fsanitize=address)
    add_link_options(/INCREMENTAL:NO)
    add_compile_definitions(_DISABLE_STL_ANNOTATION _DISABLE_STRING_ANNOTATION
                            _DISABLE_VECTOR_ANNOTATION _DISABLE_OPTIONAL_ANNOTATION)
  endif()
  return()
endif()

probe_sanitizer(SWEEPLAB_SANITIZERS_WORK -fsanitize=address,undefined)
if(SWEEPLAB_SANITIZERS_WORK)
  set(sanitized TRUE)
  set(sanitizer_flags -fsanitize=address,undefined)
  set(played_sanitizers ${sanitizer_flags} -fsanitize-recover=address)
else()
  probe_sanitizer(SWEEPLAB_UBSAN_WORKS -fsanitize=undefined)
  if(NOT SWEEPLAB_UBSAN_WORKS)
    return()
  endif()
  set(sanitizer_flags -fsanitize=undefined)
  set(played_sanitizers ${sanitizer_flags})
endif()

# The vptr and function checks compare types by address, which differs between modules. Those of
# pointers take a fifth of a compile, and a bad pointer crashes without them too.
list(APPEND stage_flags ${sanitizer_flags} -fno-sanitize-recover=all
                        -fno-sanitize=vptr,null,alignment,pointer-overflow,nonnull-attribute)
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  list(APPEND stage_flags -fno-sanitize=function)
else()
  list(APPEND stage_flags --param=asan-use-after-return=0) # off in sanitizer_defaults.cpp
  list(APPEND stage_flags --param=asan-instrumentation-with-call-threshold=0) # less code to compile
endif()
if(APPLE)
  set(module_link_flags ${sanitizer_flags})
endif()
