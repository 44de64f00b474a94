// The student's helper: finds the command that was typed, and runs it.
#pragma once

namespace sweep::coach {

int run(int argc, char** argv);

} // namespace sweep::coach
