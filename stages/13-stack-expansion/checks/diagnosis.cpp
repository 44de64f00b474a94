// The search for the cause of a failure in stage 13. You need not read this.
#include "expansion_diagnosis.hpp"

WHEN_FAILED("it spreads without recursing") {
    blame_if(Depth().recurses(), "still-recursive");
}

WHEN_FAILED("the stack has room for a wide open board") {
    blame_if(failed.threw_out_of_range(), "array-stack-overflows");
}
