// doctest's own code, compiled once. The referee deals with crashes, so doctest must not.
#define DOCTEST_CONFIG_IMPLEMENT
#define DOCTEST_CONFIG_NO_POSIX_SIGNALS
#define DOCTEST_CONFIG_NO_WINDOWS_SEH
#include <doctest.h>
