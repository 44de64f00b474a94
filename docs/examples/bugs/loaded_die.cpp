#include <cstdio>
#include <random>

int roll(std::mt19937 generator) {
    return static_cast<int>(generator() % 6) + 1;
}

int main() {
    std::mt19937 generator(7);
    for (int turn = 1; turn <= 8; ++turn) {
        std::printf("%d ", roll(generator));
    }
    std::printf("\n");
}
