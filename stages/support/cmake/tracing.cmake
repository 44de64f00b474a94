# What explains a failure, and the programs behind `coach try`, `trace` and `debug`.
#
#   sweep_explain   reads a student's source, follows a failing call, and advises on errors
#   referee         the quick referee with that
#   sweep_host      lets a program other than a suite load stages
#   sweep_catalogue lets it call any of their functions on typed arguments
#   tracer          built when the student first asks for it
#   own-main        a stage's file as a program; the coach says which, in generated/own-main*.cpp
set(generated "${PROJECT_BINARY_DIR}/generated")

set(explain_sources)
foreach(folder IN ITEMS source explain/advice explain/trace explain/causes explain)
  sources_in(sources ${folder})
  list(APPEND explain_sources ${sources})
endforeach()
list(FILTER explain_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(sweep_explain STATIC ${explain_sources})
build_as_one_unit(sweep_explain)
if(jobs GREATER 2)
  split_unit(sweep_explain 3)
endif()
target_compile_options(sweep_explain PRIVATE ${mild_flags})
target_link_libraries(sweep_explain PUBLIC sweep_common)

# In a header, since a path may hold any character.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
set(debugger_fits true)
if(MSVC)
  set(debugger_fits false)
endif()
string(REGEX MATCH "-ftrivial-auto-var-init|/RTC1" fills "${stage_flags}")
string(COMPARE NOTEQUAL "${fills}" "" fills)
write_if_changed("${generated}/tools/found_tools.hpp" "#pragma once
#define SWEEP_COMPILER_FOLDER R\"path(${compiler_folder})path\"
#define SWEEP_DEBUGGER_FITS ${debugger_fits}
#define SWEEP_FILLS_VARIABLES ${fills}
")
target_include_directories(sweep_explain PUBLIC "${generated}/tools")

add_executable(referee "${support}/explain/main.cpp")
target_link_libraries(referee PRIVATE sweep_common sweep_explain) # the most optimised code first
add_host_library(sweep_host)

add_library(sweep_catalogue STATIC EXCLUDE_FROM_ALL "${support}/calls/typed_arguments.cpp"
                                   "${generated}/catalogue.cpp")
build_as_one_unit(sweep_catalogue)
target_include_directories(sweep_catalogue PRIVATE "${generated}")
target_link_libraries(sweep_catalogue PUBLIC sweep_host)

sources_in(tracer_sources programs/tracer)
add_unit(tracer-unit ${tracer_sources})
target_link_libraries(tracer-unit PUBLIC sweep_catalogue sweep_explain)
add_executable(tracer EXCLUDE_FROM_ALL)
target_link_libraries(tracer PRIVATE tracer-unit)
target_link_options(tracer PRIVATE ${big_stack_flags})

foreach(name IN ITEMS own-main own-main-exports)
  if(NOT EXISTS "${generated}/${name}.cpp")
    file(TOUCH "${generated}/${name}.cpp")
  endif()
endforeach()
add_executable(own-main EXCLUDE_FROM_ALL "${support}/programs/tracer/own_main/start.cpp"
                        "${generated}/own-main-exports.cpp" "${generated}/own-main.cpp")
set(own_main_flags ${stage_flags} ${prelude_flags})
if(lenient_flags) # a file that passes may lean on those headers
  set(own_main_flags ${stage_flags} ${lenient_flags})
endif()
set_source_files_properties("${generated}/own-main.cpp" PROPERTIES COMPILE_OPTIONS "${own_main_flags}")
target_include_directories(own-main PRIVATE ${every_stage_folder})
target_link_libraries(own-main PRIVATE sweep sweep_common)
target_link_options(own-main PRIVATE ${sanitizer_flags} ${big_stack_flags})
