#ifndef GRID_HPP
#define GRID_HPP

constexpr int playable = 9;
constexpr int stored = playable + 2;

void fill_grid(char grid[stored][stored], char fill);
void print_grid(const char grid[stored][stored]);

#endif
