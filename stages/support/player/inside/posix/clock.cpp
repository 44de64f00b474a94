// The same clock for the calls of Linux and macOS. This includes no system header, since those
// differ in how they declare them. A student's own function of such a name wins.
#include "../clock.hpp"

#define REPLACES extern "C" __attribute__((weak))

struct Moment {
    long seconds;
    long fraction;
};

extern "C" long sweeplab_clock();

REPLACES long clock() {
    return sweeplab_clock();
}

REPLACES int gettimeofday(Moment* moment, void* /*zone*/) {
    const long now = static_cast<long>(sweeplab_milliseconds());
    *moment = {now / 1000, now % 1000 * 1000};
    return 0;
}

REPLACES int clock_gettime(int /*which*/, Moment* moment) {
    const long now = static_cast<long>(sweeplab_milliseconds());
    *moment = {now / 1000, now % 1000 * 1'000'000};
    return 0;
}

REPLACES int timespec_get(Moment* moment, int base) {
    return clock_gettime(0, moment) + base;
}

// Some programs take their seed from this.
REPLACES int getpid() {
    static const auto id = static_cast<int>(sweeplab_milliseconds() / 1000 % 30'000 + 2);
    return id;
}

// On Windows, a C file may call these without their headers.
extern "C" int sweeplab_getch();

REPLACES void Sleep(unsigned milliseconds) {
    sweeplab_pass_time(milliseconds);
}

REPLACES int _getch() { // NOLINT(bugprone-reserved-identifier): it is Microsoft's name
    return sweeplab_getch();
}

REPLACES int getch() {
    return sweeplab_getch();
}
