# The student's module carries a doctest of its own, and the runner that the suite drives.
set(generated "${PROJECT_BINARY_DIR}/generated/${id}")

# However the student includes doctest, they get this front. doctest's tutorial begins by
# asking for its implementation, which is built already.
configure_file("${doctest_header}" "${generated}/doctest_itself.h" COPYONLY)
configure_file("${${id}_checks}/judging/doctest_front.h" "${generated}/doctest.h" COPYONLY)
write_if_changed("${generated}/doctest/doctest.h" "#include \"../doctest.h\"\n")
list(APPEND ${id}_includes "${generated}")

add_library(sweep_test_runner STATIC EXCLUDE_FROM_ALL "${${id}_checks}/judging/runner.cpp")
target_compile_options(sweep_test_runner PRIVATE ${fast_flags})
target_include_directories(sweep_test_runner PRIVATE ${support_roots} ${${id}_includes}
                                                     "${${id}_checks}")
set(${id}_libraries sweep_test_runner sweep_doctest)
set_target_properties(${${id}_libraries} PROPERTIES CXX_VISIBILITY_PRESET hidden
                                                    VISIBILITY_INLINES_HIDDEN ON)

# A bug is a file, so a handout keeps one back by leaving its file out.
file(GLOB bugs CONFIGURE_DEPENDS RELATIVE "${${id}_checks}"
     "${kit_pattern}/stages/${id}/checks/bugs/bug_*.hpp")
list(TRANSFORM bugs REPLACE "(.+)" "#include \"\\1\"\n")
string(CONCAT bugs ${bugs})
write_if_changed("${generated}-suite/every_bug.hpp" "${bugs}")
set(${id}_suite_includes "${generated}-suite")
