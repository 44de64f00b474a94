// Stands in for doctest.h in the student's file. See stage.cmake.
#pragma once

#undef DOCTEST_CONFIG_IMPLEMENT
#undef DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN

#ifndef DOCTEST_CONFIG_SUPER_FAST_ASSERTS
#define DOCTEST_CONFIG_SUPER_FAST_ASSERTS // quicker to compile
#endif

// An older doctest includes <ciso646>, which a newer library warns of.
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-W#warnings"
#endif
#include "doctest_itself.h"
#ifdef __clang__
#pragma clang diagnostic pop
#endif
