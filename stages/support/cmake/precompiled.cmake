# How a check compiles a stage's file, at home and in the grader: with no build tool between, and
# with precompiled headers and prebuilt templates. Only the build tool can start MSVC, so there a
# check builds the target stage-<id>. SWEEPLAB_USE_BUILD_TOOL does the same for any compiler.
#
# compiling/module.cpp tries a file in some of these ways, until it compiles:
#
#   light    with a small precompiled header
#   full     with all the standard headers that stages use
#   plain    with none, in case one of their names clashes with the student's
#   lenient  with the same headers as full, while they have not been precompiled
if(SWEEPLAB_USE_BUILD_TOOL OR (WIN32 AND NOT MINGW))
  return()
endif()
set(runtime "${support}/library/runtime")

separate_arguments(users_flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
if(APPLE AND CMAKE_OSX_SYSROOT)
  list(APPEND users_flags -isysroot "${CMAKE_OSX_SYSROOT}")
endif()
separate_arguments(as_module NATIVE_COMMAND
                   "${CMAKE_SHARED_MODULE_CREATE_CXX_FLAGS} ${CMAKE_MODULE_LINKER_FLAGS}")
set(compiler "${CMAKE_CXX_COMPILER}" ${compiler_words} ${users_flags})
set(cxx20_command ${compiler} ${CMAKE_CXX20_STANDARD_COMPILE_OPTION} -pipe ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
set(compile_command ${cxx20_command} -DSWEEP_STAGE ${warning_flags} ${stage_flags})
set(link_command ${compiler} ${as_module} ${module_link_flags})
set(plain_flags ${prelude_flags})
set(lenient_flags -include "${runtime}/precompiled_full.hpp")
if(WIN32) # where g++'s precompiled headers are known to fail
  return()
endif()
add_custom_target(precompiled)

# See runtime/prebuilt/prebuilt_vectors.hpp.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT APPLE AND 05-move-validation IN_LIST all_stages)
  set(with_prebuilt "-I${runtime}/prebuilt")
  set(prebuilt_library sweep_templates)
  set(prebuilt_part "$<TARGET_FILE:sweep_templates>")
  add_library(sweep_templates SHARED "${runtime}/prebuilt/templates.cpp")
  # None of it is the student's code, so it may be optimised, and a trace need not see it.
  target_compile_options(sweep_templates PRIVATE ${stage_flags} ${fast_flags} -g0
                                                 -fvisibility=default -fno-sanitize-coverage=trace-pc)
  target_include_directories(sweep_templates PRIVATE "${runtime}/prebuilt" "${support}/library"
                                                     "${05-move-validation_folder}")
  add_dependencies(precompiled sweep_templates)
endif()

set(precompiled_folder "${PROJECT_BINARY_DIR}/generated/precompiled")
file(GLOB_RECURSE precompiled_inputs "${kit_pattern}/stages/support/library/*.hpp")

# Makes <kind>.hpp in that folder, and the target precompiled-<kind>.
function(precompile kind)
  set(header "${precompiled_folder}/${kind}.hpp")
  set(command ${ARGN} -x c++-header -c "${header}")
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    list(APPEND command -fpch-instantiate-templates)
  endif()
  # With the command in it, so that other flags make it anew.
  string(MD5 hash "${command}")
  write_if_changed("${header}" "#include \"${runtime}/precompiled_${kind}.hpp\" // ${hash}\n")
  add_custom_command(OUTPUT "${header}.gch" COMMAND ${command} -o "${header}.gch" VERBATIM
                     DEPENDS "${header}" "${CMAKE_CXX_COMPILER}" ${precompiled_inputs})
  add_custom_target(precompiled-${kind} DEPENDS "${header}.gch")
endfunction()

foreach(kind IN ITEMS light full)
  precompile(${kind} ${compile_command} ${with_prebuilt} "-I${support}/library")
  add_dependencies(precompiled precompiled-${kind})
  set(${kind}_flags ${with_prebuilt} -include "${precompiled_folder}/${kind}.hpp")
  set(${kind}_parts ${prebuilt_part})
  list(APPEND precompiled_files "${precompiled_folder}/${kind}.hpp.gch" ${prebuilt_part})
endforeach()

# g++ takes it at any level of optimisation but none. Clang would refuse it if the flags differed.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  precompile(standard ${cxx20_command} ${mild_flags})
endif()
