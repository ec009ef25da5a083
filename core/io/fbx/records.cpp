#include "core/io/fbx/records.h"

#include "core/io/common/bytes.h"
#include "core/io/common/text.h"
#include "core/io/fbx/conventions.h"

#include <bit>
#include <zlib.h>

namespace marrow::io::fbx {
namespace {

constexpr int deepest = 64;

Value whole(char type, std::int64_t value) {
    return {type, static_cast<double>(value), value};
}

Value real(char type, double value) {
    return {type, value, std::abs(value) < 9e18 ? static_cast<std::int64_t>(value) : 0};
}

Value readValue(ByteReader& reader) {
    switch (const char type = reader.read<char>()) {
    case 'B':
    case 'C':
    case 'Z': return whole(type, reader.read<std::int8_t>());
    case 'Y': return whole(type, reader.read<std::int16_t>());
    case 'I': return whole(type, reader.read<std::int32_t>());
    case 'L': return whole(type, reader.read<std::int64_t>());
    case 'F': return real(type, reader.read<float>());
    case 'D': return real(type, reader.read<double>());
    case 'S':
    case 'R': return {type, 0, 0, reader.take(reader.read<std::uint32_t>())};
    default:
        if (std::string_view("bcilfd").find(type) == std::string_view::npos) refuseDamaged("Property");
        const auto [count, encoding, size] = reader.read<std::array<std::uint32_t, 3>>();
        return {type, 0, count, reader.take(size), encoding != 0};
    }
}

/// Reads records up to the empty one that closes the list, or up to `end`.
template <class Offset>
void readBinary(ByteReader& reader, size_t end, int depth, Record& parent) {
    if (depth > deepest) refuseDamaged("EndOffset");
    while (reader.offset() < end) {
        const auto [stop, count, length] = reader.read<std::array<Offset, 3>>();
        const std::string_view name = reader.take(reader.read<std::uint8_t>());
        if (stop == 0) return;
        if (stop > reader.offset() + reader.remaining()) refuseCutOff();
        Record& record = parent.children.emplace_back(Record{name});
        ByteReader values(reader.take(length));
        while (record.values.size() < count) record.values.push_back(readValue(values));
        readBinary<Offset>(reader, stop, depth + 1, record);
        if (reader.offset() > stop || stop > end) refuseDamaged("EndOffset");
        reader.take(stop - reader.offset());
    }
    if (depth == 0) refuseCutOff();
}

/// A whole number keeps all its digits, which ids and times need.
Value parsedNumber(std::string_view word) {
    const char* end = word.data() + word.size();
    std::int64_t integer = 0;
    if (std::from_chars(word.data(), end, integer).ptr == end) return whole('L', integer);
    double number = 0;
    if (std::from_chars(word.data() + word.starts_with('+'), end, number).ptr == end) return real('D', number);
    return {'T', word.find('#') == std::string_view::npos ? 0 : NAN, 0, word};
}

class TextParser {
public:
    explicit TextParser(std::string_view text) : text_(text) {}

    void readList(int depth, Record& parent) {
        if (depth > deepest) refuse();
        while (next() != (depth == 0 ? '\0' : '}')) {
            if (at_ >= text_.size()) refuseCutOff();
            Record& record = parent.children.emplace_back(Record{word()});
            if (record.name.empty() || next() != ':') refuse();
            ++at_;
            readValues(record);
            if (next() != '{') continue;
            ++at_;
            readList(depth + 1, record);
        }
        ++at_;
    }

private:
    /// The next letter that is no space and no comment, or zero at the end.
    char next() {
        while (at_ < text_.size()) {
            if (text_[at_] == ';')
                at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            else if (static_cast<unsigned char>(text_[at_]) <= ' ')
                ++at_;
            else
                return text_[at_];
        }
        return '\0';
    }

    std::string_view word() {
        const size_t begin = at_;
        at_ = std::min(text_.find_first_of(" \t\r\n,:;{}\"", at_), text_.size());
        return text_.substr(begin, at_ - begin);
    }

    /// What lies between the letter here and `close`.
    std::string_view until(char close) {
        const size_t begin = at_ + 1, end = text_.find(close, begin);
        if (end == std::string_view::npos) refuseCutOff();
        at_ = end + 1;
        return text_.substr(begin, end - begin);
    }

    void readValues(Record& record) {
        for (char letter = next(); letter != '\0' && letter != '{' && letter != '}'; letter = next()) {
            const size_t begin = at_;
            if (letter == ',') {
                ++at_;
            } else if (letter == '"') {
                record.values.push_back({'T', 0, 0, until('"')});
            } else if (const std::string_view text = word(); next() == ':') { // The next record's name.
                at_ = begin;
                return;
            } else if (letter == '*' && next() == '{') {
                const std::string_view content = until('}');
                record.values.push_back(
                    {'*', 0, std::ranges::count(content, ',') + 1, content.substr(content.find(':') + 1)});
            } else {
                record.values.push_back(parsedNumber(text));
            }
        }
    }

    [[noreturn]] void refuse() const { refuseLine(1 + std::ranges::count(text_.substr(0, at_), '\n')); }

    std::string_view text_;
    size_t at_ = 0;
};

template <class T>
T narrowed(const Value& value) {
    return std::is_integral_v<T> ? static_cast<T>(value.integer) : static_cast<T>(value.number);
}

float fromBits(const Value& value) {
    return value.type == 'L' ? std::bit_cast<float>(static_cast<std::uint32_t>(value.integer)) : narrowed<float>(value);
}

template <class T>
std::vector<T> textArray(std::string_view text, T (*convert)(const Value&) = narrowed<T>) {
    std::vector<T> numbers;
    while (!text.empty()) {
        const size_t end = std::min(text.find(','), text.size());
        if (const std::string_view word = trimmed(text.substr(0, end)); !word.empty()) {
            const Value value = parsedNumber(word);
            if (value.type == 'T' && value.number == 0) refuseDamaged(word);
            numbers.push_back(convert(value));
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return numbers;
}

template <class T, class Stored>
std::vector<T> binaryArray(const Value& value) {
    constexpr size_t bestRatio = 1032; // Of deflate.
    const size_t size = value.integer * sizeof(Stored);
    if (size > value.bytes.size() * (value.compressed ? bestRatio : 1)) refuseCutOff();
    checkMeshSize(static_cast<double>(value.integer) / 4, 0);
    std::string unpacked(value.compressed ? size : 0, '\0');
    uLongf filled = size;
    if (!unpacked.empty() &&
        (uncompress(reinterpret_cast<Bytef*>(unpacked.data()), &filled,
                    reinterpret_cast<const Bytef*>(value.bytes.data()), value.bytes.size()) != Z_OK ||
         filled != size))
        refuseDamaged("zlib");
    const char* data = value.compressed ? unpacked.data() : value.bytes.data();
    std::vector<T> numbers(value.integer);
    for (size_t index = 0; index < numbers.size(); ++index) {
        const auto stored = load<Stored>(data + index * sizeof(Stored));
        numbers[index] = std::is_integral_v<T> && !std::is_integral_v<Stored>
                             ? narrowed<T>(real('D', static_cast<double>(stored)))
                             : static_cast<T>(stored);
    }
    return numbers;
}

/// Older files are laid out otherwise, and would be taken for damaged ones.
void checkVersion(std::int64_t version) {
    if (version > 0 && version < 7000) refuseVersion("FBX " + std::to_string(version / 1000), "FBX 7 (2011)");
}

/// From the header, or else from the comment that opens the file; 0 if there is neither.
std::int64_t versionOfText(std::string_view start) {
    constexpr std::string_view field = "FBXVersion:", comment = "; FBX ";
    if (const size_t at = start.find(field); at != std::string_view::npos)
        return Scanner(trimmed(start.substr(at + field.size()))).integer().value_or(0);
    return start.starts_with(comment) ? 1000 * Scanner(start.substr(comment.size(), 2)).integer().value_or(0) : 0;
}

} // namespace

const Record& Record::operator[](std::string_view child) const {
    static const Record none;
    const auto found = std::ranges::find(children, child, &Record::name);
    return found == children.end() ? none : *found;
}

std::string Record::unescapedText(size_t index) const {
    std::string_view rest = text(index);
    if (rest.empty() || values[index].type != 'T') return std::string(rest);
    constexpr std::pair<std::string_view, char> escapes[] = {{"&quot;", '"'}, {"&cr;", '\r'}, {"&lf;", '\n'}};
    std::string plain;
    while (!rest.empty()) {
        const auto escape = std::ranges::find_if(escapes, [&](const auto& one) { return rest.starts_with(one.first); });
        plain += escape == std::end(escapes) ? rest[0] : escape->second;
        rest.remove_prefix(escape == std::end(escapes) ? 1 : escape->first.size());
    }
    return plain;
}

double Record::length() const {
    const bool isArray = !values.empty() && std::string_view("*bcilfd").find(values[0].type) != std::string_view::npos;
    return isArray ? static_cast<double>(values[0].integer) : static_cast<double>(values.size());
}

std::vector<float> Record::floatsFromBits() const {
    return !values.empty() && values[0].type == '*' ? textArray<float>(values[0].bytes, fromBits) : array<float>();
}

template <class T>
std::vector<T> Record::array() const {
    if (values.empty()) return {};
    switch (values[0].type) {
    case '*': return textArray<T>(values[0].bytes);
    case 'b':
    case 'c': return binaryArray<T, std::uint8_t>(values[0]);
    case 'i': return binaryArray<T, std::int32_t>(values[0]);
    case 'l': return binaryArray<T, std::int64_t>(values[0]);
    case 'f': return binaryArray<T, float>(values[0]);
    case 'd': return binaryArray<T, double>(values[0]);
    default:
        std::vector<T> numbers;
        for (const Value& value : values) numbers.push_back(narrowed<T>(value));
        return numbers;
    }
}

template std::vector<float> Record::array() const;
template std::vector<int> Record::array() const;
template std::vector<std::int64_t> Record::array() const;

Record parseRecords(std::string_view bytes) {
    constexpr std::uint32_t firstWideVersion = 7500;
    Record root{"FBX"};
    if (bytes.starts_with(signature.substr(0, 18))) {
        ByteReader reader(bytes);
        const bool isBigEndian = reader.take(signature.size()).back() != 0; // Only old files are.
        const auto version = reader.read<std::uint32_t>();
        checkVersion(isBigEndian ? std::rotr(version & 0x00ff00ffU, 8) | std::rotl(version & 0xff00ff00U, 8) : version);
        if (version >= firstWideVersion)
            readBinary<std::uint64_t>(reader, bytes.size(), 0, root);
        else
            readBinary<std::uint32_t>(reader, bytes.size(), 0, root);
    } else {
        const std::string_view start = bytes.substr(0, 4096);
        checkVersion(versionOfText(start));
        if (start.find("FBXHeaderExtension:") == std::string_view::npos) refuseType("FBX");
        TextParser(bytes).readList(0, root);
    }
    return root;
}

} // namespace marrow::io::fbx
