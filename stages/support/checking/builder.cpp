#include "checking/builder.hpp"

#include "base/files.hpp"
#include "base/program.hpp"
#include "checking/configuration.hpp"
#include "checking/kit_files.hpp"
#include "checking/stamps.hpp"
#include "compiling/includes.hpp"
#include "compiling/module.hpp"
#include "compiling/tools.hpp"

namespace sweep::checking {
namespace {

// The first error and the two lines after it.
std::string start_of_trouble(const std::string& log) {
    Lines shown;
    for (const std::string& line : split(log, '\n')) {
        const bool is_error =
            contains(line, "rror") || contains(line, "undefined") || contains(line, "***");
        if (shown.size() < 3 && (is_error || !shown.empty())) {
            shown.push_back(line);
        }
    }
    return shown.empty() ? shortened(trimmed(log), 600) : join(shown, "\n");
}

// Windows lets a running program be moved, but not replaced or removed.
void move_out_of_the_way(const Workspace& workspace, const std::string& program) {
    for (int number = 1; number < 10 && file_exists(program); ++number) {
        try_to_move(program, workspace.build + "/generated/old-" + std::to_string(number));
    }
}

// Lets the build tool replace the coach while it runs.
void release_coach(const Workspace& workspace) {
    const std::string coach = workspace.program_file("coach");
    if (platform::is_windows() && file_exists(coach)) {
        copy_file(coach, coach + ".copy");
        move_out_of_the_way(workspace, coach);
        try_to_move(coach + ".copy", coach);
    }
}

} // namespace

Builder::Builder(Workspace workspace)
    : workspace_(std::move(workspace)), given_(fingerprint_each(given_files(workspace_))),
      given_fingerprint_(fingerprint_of_text(join(given_, "\n")) +
                         fingerprint({workspace_.build + "/CMakeCache.txt"})) {}

void Builder::lock() {
    if (!lock_) {
        lock_.emplace(lock_file(workspace_));
        make_folder(workspace_.build + "/progress");
        make_folder(workspace_.build + "/modules/student");
        make_folder(workspace_.scratch_folder());
    }
}

bool Builder::is_current(const std::string& target, const Lines& products) const {
    return read_stamp(workspace_, target) == given_fingerprint_ && all_exist(products);
}

void Builder::build_given(const std::string& target, const Lines& products) {
    lock();
    if (is_current(target, products)) {
        return;
    }
    touch_changed_given_files();
    const ToolResult result = build_targets(workspace_, {target});
    if (!result.succeeded) {
        const std::string log = workspace_.build + "/progress/build.log";
        write_file(log, result.log);
        throw KitError(start_of_trouble(result.log) + "\n\n" + log + '\n');
    }
    workspace_.read_layout(); // the build may have configured again
    write_stamp(workspace_, target, given_fingerprint_);
}

void Builder::build_with_feedback_programs(const std::string& target, const Lines& products) {
    lock();
    const Lines programs{workspace_.program_file("coach"),
                         workspace_.program_file("quick-referee")};
    if (!is_current("feedback-programs", programs)) {
        release_coach(workspace_);
        remove_stamp(workspace_, target);
    }
    build_given(target, products);
    if (!is_current("feedback-programs")) {
        write_stamp(workspace_, "feedback-programs", given_fingerprint_);
    }
}

// Build tools go by dates, so a given file that has changed gets the date of now.
void Builder::touch_changed_given_files() const {
    const Lines before = split(read_stamp(workspace_, "given-files"), '\n');
    for (const std::string& file : before.empty() ? Lines{} : changed_files(before, given_)) {
        touch_file(file);
    }
    write_stamp(workspace_, "given-files", join(given_, "\n"));
}

bool Builder::is_built(const std::string& program) const {
    const std::string file = workspace_.program_file(program);
    const std::string stand_in = read_stamp(workspace_, "stand-in-" + program);
    return file_exists(file) && !(stand_in.starts_with(std::to_string(file_size(file)) + ' ') &&
                                  stand_in.ends_with(fingerprint({file})));
}

void Builder::place_stand_in(const std::string& program) const {
    const std::string file = workspace_.program_file(program);
    move_out_of_the_way(workspace_, file);
    copy_file(workspace_.program_file("coach"), file);
    write_stamp(workspace_, "stand-in-" + program,
                std::to_string(file_size(file)) + ' ' + fingerprint({file}));
    // Or the build tool might take the stand-in for the finished program.
    for (const std::string& object : objects_of(workspace_, program)) {
        remove_file(object);
    }
    remove_stamp(workspace_, program);
}

void Builder::build_program(const std::string& name) {
    lock();
    if (is_among(name, words_of(workspace_.layout["programs_on_demand"])) && !is_built(name)) {
        place_stand_in(name); // the one that asks may be running
    }
    build_given(name, {workspace_.program_file(name)});
}

void Builder::update_programs() {
    build_with_feedback_programs("feedback-programs");
    for (const std::string& name : words_of(workspace_.layout["programs_on_demand"])) {
        if (is_current("programs", {workspace_.program_file(name)})) {
            continue;
        }
        if (!is_built(name)) {
            place_stand_in(name);
        } else if (edited_headers().empty()) { // the game includes them all, and might not build
            build_program(name);
        }
    }
    if (!is_current("programs")) {
        write_stamp(workspace_, "programs", given_fingerprint_);
    }
}

const Lines& Builder::edited_headers() {
    if (!edited_headers_) {
        lock();
        const std::string list = workspace_.build + "/originals/edited.txt";
        if (!is_current("headers", {list})) {
            const std::string script = workspace_.kit + "/stages/support/cmake/given_headers.cmake";
            const ToolResult result =
                run_cmake(workspace_, {"-DBUILD=" + workspace_.build, "-P", script});
            if (!result.succeeded) {
                throw KitError(result.log);
            }
            write_stamp(workspace_, "headers", given_fingerprint_);
        }
        edited_headers_.emplace();
        for (const std::string& place : split(replaced(read_file(list), "\r", ""), '\n')) {
            edited_headers_->push_back(workspace_.kit + '/' + place);
        }
    }
    return *edited_headers_;
}

// The module itself counts, since an IDE builds it too.
std::string Builder::module_stamp(const Stage& stage) const {
    const Lines files = work_files(workspace_, stage) + Lines{workspace_.student_module(stage.id)};
    return given_fingerprint_ + fingerprint(files);
}

bool Builder::is_module_current(const Stage& stage) const {
    return is_untouched(workspace_, stage) ||
           read_stamp(workspace_, "stage-" + stage.id) == module_stamp(stage);
}

void Builder::update_module(const Stage& stage) {
    lock();
    const std::string module = workspace_.student_module(stage.id);
    const std::string log = workspace_.compile_log(stage.id);
    if (is_untouched(workspace_, stage)) {
        remove_file(module); // a function that no module defines behaves as its starter would
        return;
    }
    if (all_exist({module, log}) && is_module_current(stage)) {
        return;
    }
    if (!is_current("prepare-" + stage.id)) {
        build_given("module-needs-" + stage.id);
    }
    if (has_precompiled_headers(workspace_) && stage.id == workspace_.layout["stages"].keys()[0]) {
        build_given("precompiled"); // the first stage does not wait for them, but may use them
    }
    remove_stamp(workspace_, "stage-" + stage.id);
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        const std::string saves = saves_of(workspace_, stage);
        const CompiledModule compiled =
            compile_module(workspace_, {stage.id, workspace_.source(stage), module});
        write_file(log, compiled.log);
        write_stamp(workspace_, "lacks-include-" + stage.id, compiled.lacks_an_include ? "1" : "");
        record_includes(
            workspace_, stage.id,
            compiled.includes.empty()
                ? find_includes(workspace_, stage.id, workspace_.scratch_folder() + "/includes")
                : compiled.includes);
        const std::string stamp = module_stamp(stage);
        if (saves_of(workspace_, stage) == saves) {
            write_stamp(workspace_, "stage-" + stage.id, stamp);
            return;
        }
    }
}

void Builder::update_quick_module(const std::string& kind, const Stage& stage) {
    lock();
    const std::string target = kind + '-' + stage.id;
    const std::string module = workspace_.module_file(kind, stage.id);
    const std::string stamp =
        given_fingerprint_ +
        (kind == "quick-student" ? fingerprint(work_files(workspace_, stage)) : "");
    if (file_exists(module) && read_stamp(workspace_, target) == stamp) {
        return;
    }
    touch_changed_given_files();
    remove_file(module);
    for (const std::string& object : objects_of(workspace_, target)) {
        remove_file(object);
    }
    build_targets(workspace_, {target});
    write_stamp(workspace_, target, stamp);
}

std::string saves_of(const Workspace& workspace, const Stage& stage) {
    const Lines files = work_files(workspace, stage);
    std::string saves = fingerprint(files);
    for (const std::string& file : files) {
        saves += ' ' + std::to_string(time_saved(file));
    }
    return saves;
}

} // namespace sweep::checking
