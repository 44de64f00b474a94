# Sets doctest_folder: the handout's own copy, else an installed one, else a download.
set(doctest_version 2.5.2)
set(doctest_sha256 1f2978b948f5958d5b6ee8dc16d8284317715d6e4fafb47956b1578198d19f66)

if(EXISTS "${support}/doctest/doctest.h")
  set(doctest_header "${support}/doctest/doctest.h")
else()
  find_file(SWEEPLAB_DOCTEST doctest.h PATH_SUFFIXES doctest DOC "doctest's single header")
  set(doctest_header "${SWEEPLAB_DOCTEST}")
endif()

if(NOT doctest_header)
  # Only the header: CMake 4 refuses the CMake project of older doctest releases.
  set(doctest_header "${PROJECT_BINARY_DIR}/generated/doctest/doctest.h")
  set(url "https://raw.githubusercontent.com/doctest/doctest/v${doctest_version}/doctest/doctest.h")
  if(NOT EXISTS "${doctest_header}")
    message(STATUS "Downloading doctest ${doctest_version}")
    file(DOWNLOAD "${url}" "${doctest_header}.part" TLS_VERIFY ON INACTIVITY_TIMEOUT 20 STATUS why)
    file(SHA256 "${doctest_header}.part" found)
    if(NOT found STREQUAL doctest_sha256)
      list(GET why 1 why)
      message(FATAL_ERROR
        "The checks need one file, doctest.h, and its download failed or was damaged (${why}).\n"
        "Get it from ${url}, save it as stages/support/doctest/doctest.h, and try again.\n"
        "On Debian or Ubuntu, `sudo apt install doctest-dev` does as well.")
    endif()
    file(RENAME "${doctest_header}.part" "${doctest_header}")
  endif()
endif()
cmake_path(GET doctest_header PARENT_PATH doctest_folder)
