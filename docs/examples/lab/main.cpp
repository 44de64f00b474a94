#include "grid.hpp"

int main() {
    char grid[stored][stored];
    fill_grid(grid, '*');
    grid[2][5] = 'F';
    grid[0][0] = '?';
    print_grid(grid);
    return 0;
}
