// Built twice: as `minesweeper` and as `minesweeper-reference`.
#include "game/launch.hpp"

int main(int argc, char** argv) {
#if SWEEP_REFERENCE
    return sweep::game::launch_reference(argc, argv);
#else
    return sweep::game::launch_students(argc, argv);
#endif
}
