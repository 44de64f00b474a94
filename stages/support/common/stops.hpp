// Says why the watch stopped a stage's code.
#pragma once

#include "common/messages.hpp"
#include "runtime/watch.hpp"

namespace sweep {

Sentence describe(const runtime::Stop& stop);

} // namespace sweep
