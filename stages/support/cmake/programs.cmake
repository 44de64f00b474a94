# Keeps the kit's programs up to date, for check.cmake.
#
# The game, the experiments and the whole referee are built when they are first wanted. Until then
# a stand-in lies under each name: a copy of the coach, which builds the program and runs it.

function(is_built variable name)
  set(program "${BUILD}/${name}${program_suffix}")
  set(${variable} FALSE PARENT_SCOPE)
  if(EXISTS "${program}")
    hash_all(hash "${program}")
    is_current(stands_in stand-in-${name} ${hash})
    if(NOT stands_in)
      set(${variable} TRUE PARENT_SCOPE)
    endif()
  endif()
endfunction()

function(place_stand_in name)
  set(program "${BUILD}/${name}${program_suffix}")
  # Windows lets a running program be moved, but not replaced.
  file(RENAME "${program}" "${BUILD}/generated/${name}-stand-in" RESULT absent)
  file(COPY_FILE "${BUILD}/coach${program_suffix}" "${program}")
  hash_all(hash "${program}")
  write_stamp(stand-in-${name} ${hash})
  # Or the build tool might take the stand-in for the finished program.
  file(REMOVE ${${name}_objects} "${BUILD}/stamps/${name}")
endfunction()

function(build_program_now name)
  if(name IN_LIST programs_on_demand AND EXISTS "${BUILD}/coach${program_suffix}")
    is_built(built ${name})
    if(NOT built)
      place_stand_in(${name}) # the one that asks may be running
    endif()
  endif()
  build_given(${name} "${BUILD}/${name}${program_suffix}")
endfunction()

# The programs that every verdict needs, or that its feedback may tell the student to run.
function(update_programs)
  build_given(feedback-programs "${BUILD}/coach${program_suffix}"
                                "${BUILD}/quick-referee${program_suffix}")
  list(TRANSFORM programs_on_demand PREPEND "${BUILD}/" OUTPUT_VARIABLE files)
  list(TRANSFORM files APPEND "${program_suffix}")
  is_current(current programs ${given_hash} ${files})
  if(current)
    return()
  endif()
  foreach(name IN LISTS programs_on_demand)
    is_built(built ${name})
    if(NOT built)
      place_stand_in(${name})
    elseif(NOT edited_headers) # the game includes them all, and might not build
      build_program_now(${name})
    endif()
  endforeach()
  write_stamp(programs ${given_hash})
endfunction()
