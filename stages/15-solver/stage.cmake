# `experiments wins` plays the student's solver, optimised, even where there is a reference.
function(add_own_quick_module)
  set(stage_flags ${fast_flags})
  add_module(quick-own-${id} ${id} "${${id}_source}" quick-own)
  set_target_properties(quick-own-${id} PROPERTIES CXX_VISIBILITY_PRESET hidden
                                                   EXPORT_COMPILE_COMMANDS OFF)
endfunction()

add_own_quick_module()
