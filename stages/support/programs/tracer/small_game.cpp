#include "tracer/small_game.hpp"

#include "board.hpp"

#include <cstdlib>

namespace sweep::tracer {

SmallGame draw_small_game(std::size_t case_number, Random& random) {
    while (true) {
        const int rows = 2 + random.below(2);
        const int cols = 3 + random.below(2);
        SmallGame game{Lines(rows, std::string(cols, safe_cell)),
                       Lines(rows, std::string(cols, hidden_cell)), 0, 0};
        Lines counts(rows, std::string(cols, '0'));
        for (int turn = 0; turn < 2; ++turn) {
            const int row = random.below(rows);
            const int col = random.below(cols);
            for (int at = 0; at < rows * cols && game.mines[row][col] == safe_cell; ++at) {
                if (std::abs(at / cols - row) <= 1 && std::abs(at % cols - col) <= 1) {
                    ++counts[at / cols][at % cols];
                }
            }
            game.mines[row][col] = mine_cell;
        }
        int zeros = 0;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                const char count = counts[row][col];
                zeros += count == '0' ? 1 : 0;
                if (case_number > 0 && count != '0' && random.below(3) == 0) {
                    game.shown[row][col] = game.mines[row][col] == mine_cell ? flagged_cell : count;
                }
            }
        }
        game.row = random.below(rows);
        game.col = random.below(cols);
        const bool is_zero = counts[game.row][game.col] == '0';
        const bool is_hidden = game.shown[game.row][game.col] == hidden_cell;
        if (game.mines[game.row][game.col] == safe_cell && zeros <= 2 &&
            is_zero == (case_number == 0) && is_hidden == (case_number < 2)) {
            return game;
        }
    }
}

} // namespace sweep::tracer
