#include "game/guard.hpp"

#include "common/stops.hpp"
#include "platform/platform.hpp"

#include <exception>

namespace sweep::game {
namespace {

// Far more than a sound answer needs on the largest level.
constexpr runtime::Limits limits_in_play{20'000'000, 4000};

int guards = 0;

std::string last_words(const Program& program, const Sentence& fault) {
    const Messages& messages = program.messages;
    return '\n' + wrapped(messages.say("game.stopped")) + wrapped(messages.say(fault), 2) +
           wrapped(
               messages.say("game.run-checks", {{"command", program.workspace.check_command()}}));
}

} // namespace

Guard::Guard() {
    if (guards++ == 0) {
        runtime::begin_watch(limits_in_play);
    }
}

Guard::~Guard() {
    if (--guards == 0) {
        runtime::end_watch();
    }
}

int run_guarded(const Program& program, const std::function<void()>& body) {
    platform::explain_crashes(last_words(program, {"game.crashed"}));
    Sentence fault;
    try {
        body();
        return 0;
    } catch (const Refusal&) {
        throw;
    } catch (const runtime::Stop& stop) {
        const bool unwritten = stop.reason == runtime::Reason::not_written;
        fault = unwritten ? Sentence{"game.not-written"} : describe(stop);
    } catch (const std::exception& error) {
        fault = {"game.exception", {{"reason", printable(error.what())}}};
    } catch (...) {
        fault = {"game.exception", {{"reason", "?"}}};
    }
    platform::print(last_words(program, fault));
    return 1;
}

} // namespace sweep::game
