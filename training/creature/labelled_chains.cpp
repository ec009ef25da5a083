#include "training/creature/labelled_chains.h"

#include <sstream>

namespace marrow::creature {
namespace {

constexpr const char* chainsText =
#include "training/creature/chains.inc"
    ;

std::vector<std::string> wordsBetween(const std::string& text, char separator) {
    std::vector<std::string> words;
    std::istringstream stream(text);
    for (std::string word; std::getline(stream, word, separator);) words.push_back(word);
    return words;
}

Member memberNamed(const std::string& name) {
    const auto found = std::ranges::find(memberNames, name);
    if (found == memberNames.end()) throw std::runtime_error("There is no member named " + name);
    return static_cast<Member>(found - memberNames.begin());
}

} // namespace

std::vector<LabelledChain> labelledChains(const std::string& name, const Skeleton& skeleton) {
    std::vector<LabelledChain> chains;
    bool wanted = false;
    for (const std::string& line : wordsBetween(chainsText, '\n')) {
        const size_t colon = line.find(':');
        if (colon == std::string::npos) continue;
        const std::string heading = line.substr(0, colon);
        const auto names = wordsBetween(line.substr(colon + 1), '|');
        if (heading == "creatures") wanted = std::ranges::count(names, name) > 0;
        if (heading == "creatures" || !wanted) continue;
        LabelledChain chain{memberNamed(heading.substr(0, heading.find('+')))};
        for (const std::string& joint : names) {
            const int index = skeleton.find(joint);
            if (index < 0) throw std::runtime_error(name + " has no joint named " + joint);
            if (heading.ends_with('+') && chain.girdle < 0)
                chain.girdle = index;
            else
                chain.joints.push_back(index);
        }
        chains.push_back(std::move(chain));
    }
    if (chains.empty()) return chains;
    chains.insert(chains.begin(), {Member::Head, {chains[0].joints.back()}});
    if (chains[1].joints.size() > 1) chains[1].joints.pop_back();
    return chains;
}

} // namespace marrow::creature
