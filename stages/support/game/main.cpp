// Built twice: as `minesweeper` and as `minesweeper-reference`.
#include "game/launch.hpp"

int main(int argc, char** argv) {
    return SWEEP_REFERENCE ? sweep::game::launch_reference(argc, argv)
                           : sweep::game::launch_students(argc, argv);
}
