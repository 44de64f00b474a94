#include "explain/explainer.hpp"

#include "explain/advice/compile_feedback.hpp"
#include "explain/advice/review.hpp"
#include "explain/failure_feedback.hpp"

namespace sweep {
namespace {

Compilation compilation_of(const Subject& subject, const std::string& log) {
    return {subject.kit, log, stage_sources(subject.kit, subject.stage.id, subject.source_path)};
}

std::string explain_first_error(const Subject& subject, const std::string& log, Json& verdict) {
    return show_first_error(compilation_of(subject, log), subject.messages, verdict);
}

std::string explain_warnings(const Subject& subject, Json& verdict) {
    const Warnings warnings =
        show_warnings(compilation_of(subject, subject.compiler_log), subject.messages);
    verdict.set("warnings", warnings.count);
    return warnings.text;
}

std::string review_pass(const Subject& subject, Json& verdict) {
    return add_review(compilation_of(subject, subject.compiler_log), subject.messages, verdict);
}

} // namespace

const Explainer whole_explainer{explain_first_error, explain_warnings, review_pass, show_failure,
                                show_saved_failure};

} // namespace sweep
