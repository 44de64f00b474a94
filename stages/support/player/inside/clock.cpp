// A clock and random sources that depend only on the deal's number and on what was typed, so
// that a game can be played again. Waiting takes no real time.
#define SWEEPLAB_KEEP_NAMES
#include "clock.hpp"

#include "library/runtime/pauses.hpp"
#include "prelude.h"
#include "protocol.hpp"

#include <chrono>
#include <random>

namespace {

long long elapsed = 0;
unsigned long long rand_state = 1;

unsigned long long deal_number() {
    const char* number = std::getenv(sweep::protocol::deal);
    return number == nullptr ? 0 : std::strtoull(number, nullptr, 10);
}

// SplitMix64: seeds that lie close together give unrelated numbers.
unsigned long long next_number(unsigned long long& state) {
    unsigned long long mixed = state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
}

long long start_time() {
    unsigned long long state = deal_number();
    return 1'500'000'000'000 + static_cast<long long>(next_number(state) % 300'000'000'000);
}

} // namespace

extern "C" {

long long sweeplab_milliseconds() {
    static const long long start = start_time();
    return start + (elapsed += 7); // so that a loop which watches the clock comes to an end
}

void sweeplab_pass_time(long long milliseconds) {
    elapsed += milliseconds;
}

time_t sweeplab_time(time_t* copy) {
    const auto now = static_cast<time_t>(sweeplab_milliseconds() / 1000);
    return copy == nullptr ? now : *copy = now;
}

clock_t sweeplab_clock() {
    const long long used = sweeplab_milliseconds() - start_time() / 1000 * 1000;
    return static_cast<clock_t>(used * (CLOCKS_PER_SEC / 1000));
}

void sweeplab_srand(unsigned seed) {
    rand_state = seed;
}

int sweeplab_rand() {
    static int crowded_draws = deal_number() == sweep::protocol::crowded_deal ? 60 : 0;
    const auto number = static_cast<int>(next_number(rand_state) >> 49U);
    if (crowded_draws == 0) {
        return number;
    }
    // Both this % 9 and this % 81 fall in one block of 4 x 4 cells.
    --crowded_draws;
    return 9 * (2 + number / 4 % 4) + 2 + number % 4;
}

unsigned sweeplab_entropy() {
    static unsigned long long state = ~deal_number();
    return static_cast<unsigned>(next_number(state));
}

void sweeplab_Sleep(unsigned long milliseconds) {
    sweeplab_pass_time(static_cast<long long>(milliseconds));
}

unsigned long sweeplab_GetTickCount() {
    return static_cast<unsigned>(sweeplab_milliseconds());
}

#ifdef _WIN64
// windows.h declares them as imported from a DLL, and such a call goes through a pointer.
auto* __imp_sweeplab_Sleep = &sweeplab_Sleep;
auto* __imp_sweeplab_GetTickCount = &sweeplab_GetTickCount;
#endif
}

// pause_functions.cpp leads the libraries' sleep and clock functions here.
namespace sweep::runtime {

void pause_for(std::chrono::nanoseconds length) {
    if (length.count() > 0) {
        sweeplab_pass_time(std::chrono::ceil<std::chrono::milliseconds>(length).count());
    }
}

std::chrono::steady_clock::time_point steady_now() {
    return std::chrono::steady_clock::time_point(
        std::chrono::milliseconds(sweeplab_milliseconds()));
}

std::chrono::system_clock::time_point system_now() {
    return std::chrono::system_clock::time_point(
        std::chrono::milliseconds(sweeplab_milliseconds()));
}

} // namespace sweep::runtime

// The program's own definitions take the place of those in the shared C++ library.
#ifndef _MSC_VER
#ifdef __GLIBCXX__
// All that a library linked statically would otherwise add, beside a second _M_getval.
void std::random_device::_M_init(const std::string& /*token*/) {}
void std::random_device::_M_fini() {}
unsigned std::random_device::_M_getval() {
    return sweeplab_entropy();
}
#else
unsigned std::random_device::operator()() {
    return sweeplab_entropy();
}
#endif
#endif
