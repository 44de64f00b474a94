/* Read before each file of a program that the player plays. It sends the calls that read the
   keyboard, the clock or a random number to the code beside this header. */
#pragma once

#include "visual_studio.h"

/* These come first, since their own declarations must keep their names. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifdef __cplusplus
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <ios>
#endif

#ifdef __GNUC__
#define SWEEPLAB_SCANS(at) __attribute__((format(scanf, at, (at) + 1)))
#else
#define SWEEPLAB_SCANS(at)
#endif

#ifdef __cplusplus
extern "C" {
#endif
int sweeplab_scanf(const char* format, ...) SWEEPLAB_SCANS(1);
int sweeplab_fscanf(FILE* file, const char* format, ...) SWEEPLAB_SCANS(2);
int sweeplab_scanf_s(const char* format, ...);
int sweeplab_fscanf_s(void* file, const char* format, ...);
int sweeplab_getchar(void);
int sweeplab_fgetc(FILE* file);
int sweeplab_ungetc(int letter, FILE* file);
char* sweeplab_fgets(char* buffer, int size, FILE* file);
char* sweeplab_gets_s(char* buffer, size_t size);
long sweeplab_getline(char** line, size_t* size, FILE* file);
int sweeplab_feof(FILE* file);
int sweeplab_fflush(FILE* file);
void sweeplab_rewind(FILE* file);
void sweeplab_setbuf(FILE* file, char* buffer);
int sweeplab_system(const char* command);
time_t sweeplab_time(time_t* copy);
clock_t sweeplab_clock(void);
void sweeplab_srand(unsigned seed);
int sweeplab_rand(void);
/* For the copy that finds the line of a crash: see player/traced_program.hpp. */
int sweeplab_enter(void);
void sweeplab_note(int depth, const char* file, int line);
void sweeplab_leave(int depth);
#ifdef __cplusplus
}
namespace std {
using ::sweeplab_clock, ::sweeplab_time, ::sweeplab_srand, ::sweeplab_rand, ::sweeplab_system;
using ::sweeplab_feof, ::sweeplab_fflush, ::sweeplab_rewind, ::sweeplab_setbuf, ::sweeplab_ungetc;
using ::sweeplab_fgetc, ::sweeplab_fgets, ::sweeplab_getchar, ::sweeplab_fscanf, ::sweeplab_scanf;
} /* namespace std */
#endif

#ifndef SWEEPLAB_KEEP_NAMES
#undef getchar
#undef getc
#undef feof
#undef stderr
#undef RAND_MAX
#define scanf(...) sweeplab_scanf(__VA_ARGS__)
#define fscanf(...) sweeplab_fscanf(__VA_ARGS__)
#define gets(buffer) sweeplab_gets_s(buffer, (size_t)-1)
#define getchar sweeplab_getchar
#define getc sweeplab_fgetc
#define fgetc sweeplab_fgetc
#define ungetc sweeplab_ungetc
#define fgets sweeplab_fgets
#define feof sweeplab_feof
#define fflush sweeplab_fflush
#define rewind sweeplab_rewind
#define stderr stdout /* the real one is left to the sanitizers */
#define system sweeplab_system
#define time sweeplab_time
#define srand sweeplab_srand
#define rand sweeplab_rand
#define RAND_MAX 32767

#ifdef __cplusplus
#define sync_with_stdio(...) sync_with_stdio(true) /* false would replace the buffer of cin */
#else
#define getline sweeplab_getline
#define setbuf sweeplab_setbuf
#endif

#ifdef _WIN32
#define scanf_s(...) sweeplab_scanf_s(__VA_ARGS__)
#define fscanf_s(...) sweeplab_fscanf_s(__VA_ARGS__)
#define gets_s sweeplab_gets_s
#define clock() sweeplab_clock()
#endif
#ifdef _WIN64
#define Sleep sweeplab_Sleep
#define GetTickCount sweeplab_GetTickCount
#endif

/* With the other compilers, these are replaced when the program is linked. */
#if defined(_MSC_VER) && defined(__cplusplus)
#include <chrono>
#include <random>
#include <thread>
extern "C" unsigned sweeplab_entropy(void);
extern "C" long long sweeplab_milliseconds(void);
extern "C" void sweeplab_pass_time(long long milliseconds);
namespace std {
struct sweeplab_random_device : random_device {
    result_type operator()() { return sweeplab_entropy(); }
};
namespace chrono {
struct sweeplab_steady_clock : steady_clock {
    static time_point now() { return time_point(milliseconds(sweeplab_milliseconds())); }
};
struct sweeplab_system_clock : system_clock {
    static time_point now() { return time_point(milliseconds(sweeplab_milliseconds())); }
};
} /* namespace chrono */
/* The library's own would wait until the real clock has caught up with the false one. */
namespace this_thread {
template <typename Length>
void sweeplab_sleep_for(const Length& length) {
    sweeplab_pass_time(chrono::duration_cast<chrono::milliseconds>(length).count());
}
template <typename Moment>
void sweeplab_sleep_until(const Moment& end) {
    sweeplab_sleep_for(end.time_since_epoch() - chrono::milliseconds(sweeplab_milliseconds()));
}
} /* namespace this_thread */
} /* namespace std */
#define sleep_for sweeplab_sleep_for
#define sleep_until sweeplab_sleep_until
#define random_device sweeplab_random_device
#define steady_clock sweeplab_steady_clock
#define high_resolution_clock sweeplab_steady_clock
#define system_clock sweeplab_system_clock
#endif
#endif
