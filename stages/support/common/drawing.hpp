// Draws a scene in plain text that fits 80 columns and is clear without colour.
#pragma once

#include "common/messages.hpp"
#include "common/scene.hpp"

#include <string>

namespace sweep {

// The moves so far, the call, the boards side by side, and the problem in a sentence.
std::string draw(const Scene& scene, const Messages& messages);

// A known mistake in a few sentences, with what is particular about this case of it.
std::string explain(const std::string& mistake, const Sentence& detail, const Messages& messages);

} // namespace sweep
