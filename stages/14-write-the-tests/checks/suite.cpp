// The checks of stage 14. Read them if you like, but do not edit them.
//
// There is one check for each file in bugs/. Reading those would spoil the hunt.
#include "every_bug.hpp"
#include "judging/expectations.hpp"

using namespace sweep;

TEST_CASE("every test of yours checks something, and passes on right code" * easy) {
    judging::expect_every_test_to_count();
}
