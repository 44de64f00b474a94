// All that is printed and read.
#include "minefield.hpp"

#include <iostream>
#include <random>
#include <sstream>
#include <string>

namespace {

enum class View { counts, mines };

char symbol_of(const Minefield& field, int row, int col, View view) {
    if (view == View::mines) {
        return field.is_mine(row, col) ? '1' : '0';
    }
    if (!field.is_open(row, col)) {
        return '*';
    }
    const int count = field.count_mines(row, col);
    return count == 0 ? ' ' : static_cast<char>('0' + count);
}

void print_board(const Minefield& field, View view) {
    std::cout << "    1 2 3 4 5 6 7 8 9\n  +------------------\n";
    for (int row = 1; row <= Minefield::size; ++row) {
        std::cout << row << " |";
        for (int col = 1; col <= Minefield::size; ++col) {
            std::cout << ' ' << symbol_of(field, row, col, view);
        }
        std::cout << '\n';
    }
}

bool ask(const std::string& question, std::string& answer) {
    std::cout << question;
    return static_cast<bool>(std::getline(std::cin, answer));
}

void play_round(Minefield field) {
    print_board(field, View::counts);
    std::string line;
    while (!field.is_won() && ask("Row and column: ", line)) {
        std::istringstream words(line);
        int row = 0;
        int col = 0;
        if (!(words >> row >> col)) {
            std::cout << "Type two numbers, such as 3 4.\n";
        } else if (!Minefield::is_on_board(row, col) || field.is_open(row, col)) {
            std::cout << "Choose a hidden cell on the board.\n";
        } else if (field.is_mine(row, col)) {
            std::cout << "That was a mine. You lose.\n";
            print_board(field, View::mines);
            return;
        } else {
            field.open(row, col);
            print_board(field, View::counts);
        }
    }
    if (field.is_won()) {
        std::cout << "Every safe cell is open. You win!\n";
    }
}

} // namespace

int main() {
    std::random_device new_seed;
    std::string choice;
    while (ask("1. Play\n0. Exit\nYour choice: ", choice) && choice != "0") {
        if (choice == "1") {
            play_round(Minefield(new_seed()));
        } else {
            std::cout << "Type 1 or 0.\n";
        }
    }
}
