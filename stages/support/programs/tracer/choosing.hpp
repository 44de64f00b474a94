// Turns what follows `coach try NN` into a call: a function's name, and name=value pairs.
#pragma once

#include "base/program.hpp"
#include "catalogue/catalogue.hpp"
#include "tracer/calling.hpp"

namespace sweep::tracer {

// Those that the student writes, and that can be called. Throws a Refusal if there are none.
std::vector<ListedFunction> functions_of(const std::string& starter, const Stage& stage);

// All of a request but its function and arguments.
CallRequest request_for(const Program& program, const Stage& stage);

// What the words leave out is asked for if `ask`, and else taken from examples.json.
CallRequest choose_call(const Program& program, const Stage& stage, const Lines& words, bool ask);

// The words that give this call again, as the student's shell wants them.
std::string words_for(const CallRequest& request);

// Prints the message, and under it `coach WORDS`. That stays on one line, or it could not be
// pasted.
void offer_command(const Program& program, const char* key, const std::string& words);

} // namespace sweep::tracer
