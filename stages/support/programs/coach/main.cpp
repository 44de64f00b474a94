#include "coach/coach.hpp"

int main(int argc, char** argv) {
    return sweep::coach::run(argc, argv);
}
