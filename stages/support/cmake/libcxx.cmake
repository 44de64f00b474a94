# Sets libcxx_checks: the flag that has libc++ stop at an index outside a vector, as
# _GLIBCXX_ASSERTIONS has libstdc++. Its name depends on the version, and a newer libc++ refuses
# the older names.
if(NOT DEFINED SWEEPLAB_LIBCXX_VERSION)
  set(probe "${PROJECT_BINARY_DIR}/generated/libcxx")
  file(WRITE "${probe}.cpp" [[
#include <version>
#define TEXT(number) #number
#define VALUE(macro) TEXT(macro)
#pragma message("version=" VALUE(_LIBCPP_VERSION))
int main() { return 0; }
]])
  try_compile(built "${probe}-build" "${probe}.cpp" OUTPUT_VARIABLE output)
  string(REGEX MATCH "version=([0-9]+) " found "${output}")
  set(SWEEPLAB_LIBCXX_VERSION "${CMAKE_MATCH_1}" CACHE INTERNAL "empty for another library")
endif()

# Up to libc++ 15 the number has five digits, and from 16 on six.
if(SWEEPLAB_LIBCXX_VERSION GREATER_EQUAL 180000)
  set(libcxx_checks -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG) # the one that says why
elseif(SWEEPLAB_LIBCXX_VERSION GREATER_EQUAL 15000)
  set(libcxx_checks -D_LIBCPP_ENABLE_ASSERTIONS=1)
elseif(SWEEPLAB_LIBCXX_VERSION AND NOT APPLE) # Apple's library lacks the function that this calls
  set(libcxx_checks -D_LIBCPP_DEBUG=0)
endif()
