#include "common/stops.hpp"

namespace sweep {

Sentence describe(const runtime::Stop& stop) {
    using runtime::Reason;
    switch (stop.reason) {
    case Reason::not_written:
        return {"fault.not-written"};
    case Reason::outside_board:
        return {"fault.outside-board",
                {{"row", stop.row},
                 {"col", stop.col},
                 {"height", stop.height},
                 {"width", stop.width},
                 {"last_row", stop.height - 1},
                 {"last_col", stop.width - 1}}};
    case Reason::impossible_size:
        return {"fault.impossible-size", {{"height", stop.height}, {"width", stop.width}}};
    case Reason::empty_range:
        return {"fault.empty-range", {{"bound", stop.row}}};
    case Reason::endless_recursion:
        return {"fault.endless-recursion"};
    default:
        return {"fault.endless-loop"};
    }
}

} // namespace sweep
