# Packs the student's own files for `coach submit`.

function(pack_submission)
  set(places)
  foreach(id IN LISTS asked_stages program_stage)
    own_files(files ${id})
    foreach(file IN LISTS files)
      cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${kit}" OUTPUT_VARIABLE place)
      if(NOT place MATCHES "^(\\.\\.|/|.:|stages/support/)|/checks/")
        list(APPEND places "${place}")
      endif()
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES places)
  # An earlier submission stays whole until the new one is.
  execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf submission.part --format=zip -- ${places}
                  WORKING_DIRECTORY "${kit}" COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME "${kit}/submission.part" "${kit}/submission.zip")
endfunction()
