#include "small_game.hpp"

void toggle(char& cell) {
    if (cell == '*') {
        cell = 'F';
    }
    if (cell == 'F') {
        cell = '*';
    }
}

int main() {
    toggle(shown[2][3]);
    print_shown();
}
