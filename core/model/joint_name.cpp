#include "core/model/joint_name.h"

namespace marrow {
namespace {

bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}

/// The runs of Latin letters, split where the case changes, in lower case and without any namespace.
std::vector<std::string> wordsOf(std::string_view name) {
    name.remove_prefix(name.find_last_of(":|") + 1);
    std::vector<std::string> words;
    for (size_t at = 0; at < name.size() && words.size() < 16; ++at) {
        const char c = name[at], before = at > 0 ? name[at - 1] : ' ',
                   after = at + 1 < name.size() ? name[at + 1] : ' ';
        if (!isUpper(c) && !isLower(c)) continue;
        const bool continues = isLower(c) ? isLower(before) || isUpper(before) : isUpper(before) && !isLower(after);
        if (!continues) words.emplace_back();
        words.back() += isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return words;
}

/// Calls `visit` on each word of a list that spaces separate, until it returns true.
template <class Visit>
bool anyWord(std::string_view list, const Visit& visit) {
    for (size_t start = 0; start < list.size();) {
        const size_t end = std::min(list.find(' ', start), list.size());
        if (visit(list.substr(start, end - start))) return true;
        start = end + 1;
    }
    return false;
}

} // namespace

JointName::JointName(std::string_view text) : text_(text) {
    const auto words = wordsOf(text);
    for (size_t index = 0; index < words.size(); ++index) {
        add(words[index]);
        if (index + 1 < words.size() && words[index].size() > 1) add(words[index] + words[index + 1]);
        for (const std::string_view side : {"left", "right"})
            if (words[index].starts_with(side)) {
                add(std::string(side));
                add(words[index].substr(side.size()));
            }
    }
    // Motion capture glues the side on: "lfemur". Short remainders would find an ear in "rear".
    if (words.size() == 1 && words[0].size() > 4 && (words[0][0] == 'l' || words[0][0] == 'r')) add(words[0].substr(1));
}

bool JointName::has(std::string_view list) const {
    return anyWord(list, [&](std::string_view word) {
        return isLower(word[0]) ? words_.contains(word) : text_.find(word) != std::string_view::npos;
    });
}

Side JointName::side() const {
    const bool left = has("l left lf lft 左"), right = has("r right rt rgt 右");
    return left == right ? Side::Centre : left ? Side::Left : Side::Right;
}

void JointName::add(const std::string& word) {
    words_.insert(word);
    if (word.size() > 3 && word.back() == 's') words_.insert(word.substr(0, word.size() - 1));
}

} // namespace marrow
