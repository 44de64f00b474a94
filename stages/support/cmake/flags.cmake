# Every compiler flag stands once, here or in sanitizers.cmake. The grader gets them through
# toolchain.json.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_FLAGS_DEBUG "")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF) # each would start CMake once more
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
set_property(GLOBAL PROPERTY USE_FOLDERS ON)
set(CMAKE_FOLDER given)

# The generator expression keeps Visual Studio from adding a Debug/ folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/generated>")

# A stage's file is never optimised: an optimiser turns some recursions into loops.
if(MSVC)
  # 4828: a comment saved as GBK. 4702: the given lines after not_written_yet.
  add_compile_options(/utf-8 /W4 /wd4828 /wd4702 /wd4458 /permissive-)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  # With extern "C" functions allowed to throw, as the harness does through the student's code.
  string(REPLACE "/EHsc" "/EHs" CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS}")
  # Newer CMakes would add /RTC1, which is an error beside /O2, and /Zi, which clashes with /Z7.
  set(CMAKE_MSVC_RUNTIME_CHECKS "")
  set(CMAKE_MSVC_DEBUG_INFORMATION_FORMAT "")
  set(stage_flags /Od /Z7 /RTC1 /we4715 /w44062) # 4715: no return. 4062: an enum's case is missing
  set(fast_flags /O2 /wd4244 /wd4267)
  set(harness_flags ${fast_flags})
  set(suite_flags /Od /Z7 /bigobj)
  set(prelude_flags "/FI${support}/library/runtime/prelude.hpp")
  set(big_stack_flags /STACK:16777216)
  return()
endif()

set(warning_flags -Wall -Wextra)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  list(APPEND warning_flags -fdiagnostics-column-unit=byte) # as Clang counts, for the caret
endif()
add_compile_options(${warning_flags} -pipe)
set(stage_flags -O0 -g -Werror=return-type -fvisibility=hidden -D_GLIBCXX_ASSERTIONS)
set(fast_flags -O1)
set(mild_flags -Og) # compiles almost as quickly as -O0, and runs much faster
if(SWEEPLAB_SOLUTIONS STREQUAL reference) # the grader builds once, and runs for a whole class
  list(APPEND stage_flags -g1) # it needs line numbers, but no debugger's variables
  set(harness_flags -O2)
  set(suite_flags -O1)
else() # a student waits for the build
  set(harness_flags ${mild_flags})
  set(suite_flags ${mild_flags})
endif()
set(prelude_flags -include "${support}/library/runtime/prelude.hpp")
if(WIN32)
  set(big_stack_flags -Wl,--stack,16777216)
elseif(NOT APPLE)
  # The program that loads a module has the C++ library already, and reading it takes
  # the linker most of its time.
  set(module_link_flags -nodefaultlibs)
  # That library has its own operator[], front, back and pop_back of a string, which check nothing.
  # A module must keep to the ones that were compiled with it.
  set(own_functions "${PROJECT_BINARY_DIR}/generated/own-functions.map")
  file(CONFIGURE OUTPUT "${own_functions}" CONTENT
       "{ local: _ZN*basic_string*EixE?; _ZN*basic_string*E5frontEv; _ZN*basic_string*backEv; };\n")
  list(APPEND module_link_flags -Xlinker "--version-script=${own_functions}")
  set(module_libraries -lc -lgcc)
  set(host_link_flags -Wl,--disable-new-dtags) # so that a module's libraries are sought as its own are
endif()

# The first gives a forgotten initial value the same effect on every run. The second reports the
# call depth to runtime/watch.cpp. The third saves compiling std::move and its kin. Asking the
# compiler is ten times quicker than a try_compile.
separate_arguments(compiler_words NATIVE_COMMAND "${CMAKE_CXX_COMPILER_ARG1}") # as in "ccache g++"
foreach(flag IN ITEMS -ftrivial-auto-var-init=pattern -fsanitize-coverage=trace-pc -ffold-simple-inlines)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" ${compiler_words} -Werror ${flag}
                          -fsyntax-only "${support}/base/sanitizer_defaults.cpp"
                  RESULT_VARIABLE refused OUTPUT_QUIET ERROR_QUIET)
  if(NOT refused)
    list(APPEND stage_flags ${flag})
  endif()
endforeach()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  list(APPEND stage_flags -Wno-invalid-source-encoding) # text saved as GBK
  include("${CMAKE_CURRENT_LIST_DIR}/libcxx.cmake")
  list(APPEND stage_flags ${libcxx_checks})
endif()
