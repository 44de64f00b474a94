// Turns what follows `coach try NN` into a call: a function's name, and name=value pairs.
#pragma once

#include "common/program.hpp"
#include "tracer/calling.hpp"

namespace sweep::tracer {

// What the words leave out is asked for if `ask`, and else taken from examples.json.
CallRequest choose_call(const Program& program, const Stage& stage, const Lines& words, bool ask);

// The words that give this call again, as the student's shell wants them.
std::string words_for(const CallRequest& request);

} // namespace sweep::tracer
