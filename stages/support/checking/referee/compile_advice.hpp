// Adds a plain sentence to a compiler's or a linker's error.
#pragma once

#include "common/messages.hpp"
#include "referee/compiler_log.hpp"

#include <string>

namespace sweep {

// `source` is the text of the student's file. The sentence has no key if nothing fits.
Sentence advice_for(const Diagnostic& error, const std::string& source, const std::string& kit);

} // namespace sweep
