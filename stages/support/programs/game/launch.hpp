// The two games' entry points.
#pragma once

namespace sweep::game {

int launch_students(int argc, char** argv);
int launch_reference(int argc, char** argv);

} // namespace sweep::game
