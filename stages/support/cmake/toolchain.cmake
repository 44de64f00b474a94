# For the grader: the targets that it builds once, and toolchain.json, the commands with
# which it builds a student's module as this project would.
if(WIN32 OR NOT SWEEPLAB_SOLUTIONS STREQUAL reference)
  return()
endif()

add_executable(compile-module EXCLUDE_FROM_ALL "${support}/compiling/main.cpp")
target_compile_options(compile-module PRIVATE ${harness_flags})
target_link_libraries(compile-module PRIVATE sweep_common)

function(module_recipe variable folders parts)
  set(command "$<TARGET_FILE:compile-module>")
  set(reads ${command} "${PROJECT_BINARY_DIR}/layout.json" ${folders} "${precompiled_folder}"
            ${own_functions} ${parts} ${prebuilt_part})
  foreach(folder IN LISTS folders)
    list(APPEND command --include "${folder}")
  endforeach()
  foreach(part IN LISTS parts)
    list(APPEND command --part "${part}")
  endforeach()
  json_object(recipe LISTS command reads)
  set(${variable} "${recipe}" PARENT_SCOPE)
endfunction()

# For a stage that comes after all of these, which the grader builds apart: see own_stage.cmake.
# The commands are those of exports-<id>, checks-<id> and suite-<id> in stages.cmake.
function(own_stage_recipe variable)
  set(folders "${support}/library")
  foreach(id IN LISTS all_stages)
    list(APPEND folders "${${id}_folder}")
  endforeach()
  module_recipe(recipe "${folders}" "{exports};$<TARGET_FILE:sweep_pauses>;$<TARGET_FILE:sweep>")

  set(includes ${every_stage_folder} "${support}/library" ${support_roots})
  list(TRANSFORM includes PREPEND -I)
  set(compile ${compiler} ${CMAKE_CXX20_STANDARD_COMPILE_OPTION} -pipe -fPIC ${includes}
              -c {source} -o {object})
  json_array(compile_exports ${compile} ${fast_flags} -fvisibility=hidden)
  get_target_property(definitions sweep_doctest INTERFACE_COMPILE_DEFINITIONS)
  list(TRANSFORM definitions PREPEND -D)
  # With -g1, the linker's errors have a line.
  json_array(compile_checks ${compile} ${suite_flags} -g1 ${definitions} -isystem "${doctest_folder}")
  set(libraries sweep_harness sweep sweep_common sweep_doctest)
  list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>")
  list(TRANSFORM CMAKE_DL_LIBS PREPEND -l OUTPUT_VARIABLE system_libraries)
  json_array(link_checks ${compiler} ${sanitizer_flags} ${host_link_flags} {object} ${libraries}
                         ${system_libraries} "-Wl,-rpath,$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>"
                         -o {program})
  foreach(command IN ITEMS compile_exports compile_checks link_checks)
    string(JSON recipe SET "${recipe}" ${command} "${${command}}")
  endforeach()
  set(${variable} "${recipe}" PARENT_SCOPE)

  list(TRANSFORM all_stages PREPEND reference- OUTPUT_VARIABLE modules)
  add_custom_target(grader-kit-own)
  add_dependencies(grader-kit-own referee sweep sweep_harness sweep_doctest sweep_pauses precompiled
                                  compile-module ${modules})
endfunction()

function(write_toolchain)
  own_stage_recipe(own_stage)
  set(compiler "${CMAKE_CXX_COMPILER}")
  set(compiler_version "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
  set(doctest "${doctest_header}")
  json_object(toolchain TEXTS compiler compiler_version doctest)
  string(JSON toolchain SET "${toolchain}" format 1)
  string(JSON toolchain SET "${toolchain}" own_stage "${own_stage}")
  string(JSON toolchain SET "${toolchain}" stages "{}")
  string(JSON toolchain SET "${toolchain}" sanitizers false)
  if(sanitized)
    string(JSON toolchain SET "${toolchain}" sanitizers true)
  endif()

  add_custom_target(grader-kit)
  foreach(id IN LISTS asked_stages)
    module_recipe(recipe "${${id}_includes}" "${${id}_parts}")
    string(JSON toolchain SET "${toolchain}" stages ${id} "${recipe}")

    list(TRANSFORM ${id}_earlier PREPEND reference- OUTPUT_VARIABLE earlier_modules)
    add_custom_target(grader-kit-${id})
    add_dependencies(grader-kit-${id} referee suite-${id} module-needs-${id} precompiled
                                      compile-module ${earlier_modules})
    add_dependencies(grader-kit grader-kit-${id})
  endforeach()
  if(program_stage) # a word may be a list here, with semicolons
    list(TRANSFORM stand_ins PREPEND -I OUTPUT_VARIABLE includes)
    set(compile "${compiler}" ${warning_flags} ${played_flags} ${includes})
    set(files -c {source} -o {object})
    json_array(warn_c ${compile} ${c_flags} ${c_warning_flags} -x c ${files})
    json_array(compile_c ${compile} ${c_flags} ${played_c_flags} -x c ${files})
    json_array(compile_cpp ${compile} ${CMAKE_CXX20_STANDARD_COMPILE_OPTION} ${played_cpp_flags}
                           -x c++ ${files})
    json_array(link "${compiler}" ${users_flags} ${sanitizer_flags} ${played_link_flags}
                    "$<TARGET_OBJECTS:player-inside>" -o {program})
    json_array(reads "${inside}" "${other_spelling}" "${support}/library/runtime/secure_functions.h"
                     "$<TARGET_OBJECTS:player-inside>")
    string(JSON toolchain SET "${toolchain}" program "{}")
    foreach(command IN ITEMS warn_c compile_c compile_cpp link reads)
      string(JSON toolchain SET "${toolchain}" program ${command} "${${command}}")
    endforeach()
    add_custom_target(grader-kit-${program_stage})
    add_dependencies(grader-kit-${program_stage} player-parts)
  endif()
  file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/toolchain.json" CONTENT "${toolchain}\n")
endfunction()

write_toolchain()
