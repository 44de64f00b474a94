// The search for the cause of a failure in stage 09. You need not read this.
#include "calls.hpp"

namespace {

Trial toggle_on_hidden_board(Size size, Cell cell) {
    return *toggle(filled_board(size, hidden_cell), cell).shown;
}

char after_toggling(const char* cell) {
    return toggle(shown_board({cell}), {1, 1}).shown->cell(1, 1);
}

} // namespace

WHEN_FAILED("takes a flag off") {
    blame_if(after_toggling("*") == flagged_cell && after_toggling("F") == flagged_cell,
             "flag-cannot-be-removed");
}

WHEN_FAILED("leaves open cells alone") {
    blame_if(after_toggling("1") == flagged_cell || after_toggling("1") == hidden_cell,
             "flag-overwrites-open-cell");
}

WHEN_FAILED("stays on the board") {
    const RangeTest range{toggle_on_hidden_board, false};
    blame_if(range.is_missing() || range.lacks_lower_bound(), "range-not-checked");
}
