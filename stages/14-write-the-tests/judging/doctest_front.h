// Stands in for doctest.h in the student's file. See stage.cmake.
#pragma once

#undef DOCTEST_CONFIG_IMPLEMENT
#undef DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN

#ifndef DOCTEST_CONFIG_SUPER_FAST_ASSERTS
#define DOCTEST_CONFIG_SUPER_FAST_ASSERTS // quicker to compile
#endif

#include "doctest_itself.h"
