// The search for the cause of a failure in stage 08. You need not read this.
#include "expansion_diagnosis.hpp"

WHEN_FAILED("spreads by recursion") {
    blame_if(Depth().only_loops() && is_right_inside_walls(), "not-recursive");
}
