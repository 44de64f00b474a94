# Writes the code that joins modules through runtime/slots.hpp, from the stages' headers.
# A function is found if it is declared at the margin, on one line, with named parameters.
#
#   parts/plug-<id>.cpp  goes into a stage's module: it fills that stage's slots, and
#                        forwards calls of earlier stages' functions to theirs
#   parts/calls.cpp      goes into the suites and the game: it forwards every call

function(write_if_changed path text)
  if(EXISTS "${path}")
    file(READ "${path}" old_text)
  endif()
  if(NOT old_text STREQUAL text)
    file(WRITE "${path}" "${text}")
  endif()
endfunction()

function(write_plugs)
  set(declaration "^([A-Za-z][A-Za-z0-9_:<>]*) ([a-z0-9_]+)\\(([^()]*)\\)$")
  set(includes "#include \"platform/compiler.hpp\"\n#include \"runtime/slots.hpp\"\n")
  set(forwarders "")
  foreach(id IN LISTS all_stages)
    set(header "${${id}_folder}/${${id}_name}.hpp")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
    string(APPEND includes "#include \"${${id}_name}.hpp\"\n")
    set(earlier_forwarders "${forwarders}")
    set(declarations "")
    set(fills "")

    file(STRINGS "${header}" lines REGEX "^[A-Za-z].*\\);")
    string(REPLACE "\\;" "" lines "${lines}")
    foreach(line IN LISTS lines)
      if(NOT line MATCHES "${declaration}")
        continue()
      endif()
      set(name ${CMAKE_MATCH_2})
      string(REGEX REPLACE "[^,]*[ &*]([a-z0-9_]+)(,|$)" "\\1\\2" arguments "${CMAKE_MATCH_3}")
      set(slot "runtime::slot(\"${id}\", \"${name}\")")
      string(APPEND declarations "SWEEP_DEFINED_HERE ${line};\n")
      string(APPEND fills "    ${slot}.function = reinterpret_cast<runtime::AnyFunction>(&${name});\n")
      string(APPEND forwarders
        "SWEEP_REPLACEABLE ${line} {\n"
        "    static runtime::Slot& slot = ${slot};\n"
        "    return reinterpret_cast<decltype(&${name})>(slot.enter())(${arguments});\n}\n")
    endforeach()

    string(CONCAT plug "${includes}namespace sweep {\n${earlier_forwarders}${declarations}"
                       "extern \"C\" SWEEP_EXPORT void sweep_fill_slots() {\n${fills}}\n}\n")
    write_if_changed("${PROJECT_BINARY_DIR}/parts/plug-${id}.cpp" "${plug}")
  endforeach()
  write_if_changed("${PROJECT_BINARY_DIR}/parts/calls.cpp"
                   "${includes}namespace sweep {\n${forwarders}}\n")
endfunction()

write_plugs()
