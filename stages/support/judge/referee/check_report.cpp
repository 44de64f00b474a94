#include "referee/check_report.hpp"

namespace sweep {

std::string bytes_of(const CheckTerms& terms) {
    std::string bytes;
    put_field(bytes, terms.name);
    put_field(bytes, terms.criterion);
    put_field(bytes, terms.place);
    put_number(bytes, terms.is_easy ? 1 : 0);
    put_number(bytes, terms.is_half_cost ? 1 : 0);
    put_number(bytes, terms.ceiling);
    for (const std::string& other : terms.relies_on) {
        put_field(bytes, other);
    }
    return bytes;
}

CheckTerms read_terms(std::string_view bytes) {
    FieldReader fields(bytes);
    CheckTerms terms{fields.field(),       fields.field(),       fields.field(),
                     fields.number() != 0, fields.number() != 0, fields.number()};
    while (!fields.done()) {
        terms.relies_on.push_back(fields.field());
    }
    return terms;
}

std::string bytes_of(const Uses& uses) {
    std::string bytes;
    for (const Use& use : uses) {
        put_field(bytes, use.function);
        put_number(bytes, static_cast<int>(use.fault));
    }
    return bytes;
}

Uses read_uses(std::string_view bytes) {
    Uses uses;
    for (FieldReader fields(bytes); !fields.done();) {
        uses.push_back({fields.field(), static_cast<Fault>(fields.number())});
    }
    return uses;
}

} // namespace sweep
