#include "player/rules.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

// All costs are in the kit's own points. A course's weights scale them with their criterion.
constexpr double criterion_points[] = {5, 6, 6, 5, 5, 3};
constexpr double most_for_differences = 3;

struct Cost {
    Criterion criterion;
    double points;
};

const Cost& cost_of(Part part) {
    static const std::map<Part, Cost> costs{
        {Part::choice, {Criterion::menu, 1}},
        {Part::exit, {Criterion::menu, 1.5}},
        {Part::placement, {Criterion::menu, 2}},
        {Part::new_mines, {Criterion::menu, 2}},
        {Part::next_round, {Criterion::menu, 2}},
        {Part::keys, {Criterion::menu, 1}},
        {Part::size, {Criterion::menu, 1.5}},

        {Part::first_board, {Criterion::board, 2}},
        {Part::drawing, {Criterion::board, 6}},
        {Part::moves, {Criterion::board, 3}},
        {Part::counts, {Criterion::board, 4}},
        {Part::look, {Criterion::board, 1.5}},
        {Part::notation, {Criterion::board, 1.5}},

        {Part::loss, {Criterion::ending, 6}},
        {Part::first_mine, {Criterion::ending, 2}},
        {Part::secret, {Criterion::ending, 3}},
        {Part::mines_shown, {Criterion::ending, 1}},
        {Part::win, {Criterion::ending, 3}},
        {Part::win_told, {Criterion::ending, 1}},
        {Part::mine_symbols, {Criterion::ending, 0.5}},

        {Part::repeat, {Criterion::input, 1}},
        {Part::too_large, {Criterion::input, 1.5}},
        {Part::too_small, {Criterion::input, 1.5}},
        {Part::letters, {Criterion::input, 0.75}},
        {Part::end_of_input, {Criterion::input, 0.25}},

        {Part::spreading, {Criterion::area, 5}},
        {Part::area_cells, {Criterion::area, 2.5}},
        {Part::area_memory, {Criterion::area, 2.5}},

        {Part::files, {Criterion::build, 1.5}},
        {Part::warnings, {Criterion::build, 1.5}},
        {Part::declarations, {Criterion::build, 2.5}},
    };
    return costs.at(part);
}

} // namespace

Criterion criterion_of(Part part) {
    return cost_of(part).criterion;
}

bool is_difference(Part part) {
    return part >= Part::keys;
}

double credit_for(Criterion criterion, const std::map<Part, double>& missed) {
    double for_differences = 0;
    for (const auto& [part, share] : missed) {
        for_differences += is_difference(part) ? share * cost_of(part).points : 0;
    }
    const double discount = most_for_differences / std::max(for_differences, most_for_differences);
    double lost = 0;
    for (const auto& [part, share] : missed) {
        if (criterion_of(part) == criterion) {
            lost += share * cost_of(part).points * (is_difference(part) ? discount : 1);
        }
    }
    return std::max(0.0, 1 - lost / criterion_points[static_cast<std::size_t>(criterion)]);
}

Rules::Rules(const Json& facts)
    : size{facts["rules"]["rows"].number(), facts["rules"]["cols"].number()},
      mines(facts["rules"]["mines"].number()), hidden_symbol(facts["rules"]["hidden"].text()),
      play_key(facts["rules"]["play"].text()), exit_key(facts["rules"]["exit"].text()) {
    for (const Json& criterion : facts["criteria"].items()) {
        asked.push_back(criterion["weight"].real() > 0);
    }
}

Sentence Rules::filled(Sentence sentence) const {
    const Filling values[] = {{"rows", size.rows},       {"cols", size.cols}, {"mines", mines},
                              {"hidden", hidden_symbol}, {"play", play_key},  {"exit", exit_key}};
    sentence.fillings.insert(sentence.fillings.end(), std::begin(values), std::end(values));
    return sentence;
}

} // namespace sweep::player
