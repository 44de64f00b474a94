// The student's helper.
#include "coach/progress.hpp"
#include "common/files.hpp"
#include "platform/platform.hpp"

#include <exception>

int main(int argc, char** argv) {
    using namespace sweep;
    try {
        const Lines words = platform::start(argc, argv);
        // ctest ends with `coach summary ID...`.
        const Lines stages_run(words.begin() + (words.empty() ? 0 : 1), words.end());
        platform::print('\n' + summary(Progress::read(), stages_run) + '\n');
        return 0;
    } catch (const std::exception& error) {
        platform::print(printable(error.what()) + '\n');
        return 2;
    }
}
