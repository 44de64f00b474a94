# Writes JSON for the kit's programs and the grader to read.

function(json_string variable text)
  string(REPLACE "\\" "\\\\" text "${text}")
  string(REPLACE "\"" "\\\"" text "${text}")
  set(${variable} "\"${text}\"" PARENT_SCOPE)
endfunction()

function(json_array variable)
  set(items)
  foreach(item IN LISTS ARGN)
    json_string(item "${item}")
    list(APPEND items "${item}")
  endforeach()
  list(JOIN items ", " items)
  set(${variable} "[${items}]" PARENT_SCOPE)
endfunction()

# Sets `variable` to a JSON object of the named variables.
function(json_of_variables variable)
  set(members)
  foreach(name IN LISTS ARGN)
    json_string(value "${${name}}")
    list(APPEND members "\"${name}\": ${value}")
  endforeach()
  list(JOIN members ", " members)
  set(${variable} "{${members}}" PARENT_SCOPE)
endfunction()
