#include "core/io/common/refusal.h"
#include "core/io/common/text.h"
#include "core/io/readers.h"
#include "core/model/image.h"

namespace marrow::io {
namespace {

using Fields = std::vector<std::string_view>;

void split(std::string_view line, bool atCommas, Fields& fields) {
    const auto separates = [&](char letter) {
        return static_cast<unsigned char>(letter) <= ' ' || letter == ';' || letter == '|' || letter == '"' ||
               (atCommas && letter == ',');
    };
    fields.clear();
    for (auto at = line.begin(); (at = std::find_if_not(at, line.end(), separates)) != line.end();) {
        const auto start = std::exchange(at, std::find_if(at, line.end(), separates));
        std::string_view field(start, at);
        while (field.ends_with(',')) field.remove_suffix(1);
        while (field.starts_with(',')) field.remove_prefix(1);
        if (!field.empty()) fields.push_back(field);
    }
}

/// Commas separate the fields of a line that nothing else does. Otherwise they are decimal commas.
void splitLine(std::string_view line, Fields& fields) {
    line = line.substr(0, line.find('#'));
    split(line, false, fields);
    if (fields.size() < 3) split(line, true, fields);
}

using Columns = std::array<int, 3>;

Columns threeFrom(int first) {
    return {first, first + 1, first + 2};
}

/// The titles of a point's coordinates, of its normal's and of its colour's, each in its spellings.
constexpr std::array<std::array<std::string_view, 3>, 9> knownTitles{{{"x"},
                                                                      {"y"},
                                                                      {"z"},
                                                                      {"nx", "normal_x", "normalx"},
                                                                      {"ny", "normal_y", "normaly"},
                                                                      {"nz", "normal_z", "normalz"},
                                                                      {"r", "red", "rf"},
                                                                      {"g", "green", "gf"},
                                                                      {"b", "blue", "bf"}}};

/// The file's numbers, and the last line of words above them.
struct Table {
    std::vector<int> meanings; ///< For each of those words, its place in `knownTitles`, or -1.
    std::vector<float> cells;
    int columns = 0;

    [[nodiscard]] size_t rows() const { return cells.size() / columns; }
    [[nodiscard]] Vec3 triple(size_t row, const Columns& at) const {
        const float* values = &cells[row * columns];
        return {values[at[0]], values[at[1]], values[at[2]]};
    }

    /// Whether `holds` is true of the numbers in these columns, in every row that has them.
    template <class Test>
    [[nodiscard]] bool everywhere(const Columns& at, const Test& holds) const {
        for (size_t row = 0; row < rows(); ++row)
            if (const Vec3 values = triple(row, at); !values.hasNaN() && !holds(values)) return false;
        return true;
    }

    /// The columns with the three known titles from `first` on.
    [[nodiscard]] std::optional<Columns> titled(int first) const {
        Columns at = threeFrom(first);
        for (int& each : at) each = static_cast<int>(std::ranges::find(meanings, each) - meanings.begin());
        return countOf(meanings) == columns && std::ranges::max(at) < columns ? std::optional(at) : std::nullopt;
    }
};

std::vector<int> meaningsOf(std::string_view line) {
    Fields fields;
    split(line.substr(std::min(line.find_first_not_of("/#"), line.size())), true, fields);
    std::vector<int> meanings;
    for (const std::string_view field : fields) {
        const auto known = std::ranges::find_if(
            knownTitles, [&](const auto& spellings) { return std::ranges::count(spellings, lowered(field)) > 0; });
        meanings.push_back(known == knownTitles.end() ? -1 : static_cast<int>(known - knownTitles.begin()));
    }
    return meanings;
}

/// The first line that is mostly numbers starts the rows, so that a damaged one is not taken for a title.
bool startsRows(const Fields& fields) {
    const auto numbers =
        std::ranges::count_if(fields, [](std::string_view field) { return numberOf(field).has_value(); });
    return fields.size() >= 3 && 2 * numbers > std::ssize(fields);
}

Table readTable(Source& source) {
    Table table;
    Fields fields;
    size_t lines = 0;
    for (Scanner scanner(source.bytes); !scanner.atEnd(); scanner.nextLine()) {
        if (++lines % 65536 == 0) advance(source.progress, static_cast<float>(scanner.offset()) / source.bytes.size());
        const std::string_view line = scanner.restOfLine();
        splitLine(line.starts_with("//") ? "" : line, fields);
        if (table.columns == 0 && !startsRows(fields)) {
            if (auto meanings = meaningsOf(line); meanings.size() >= 3) table.meanings = std::move(meanings);
            continue;
        }
        if (fields.empty()) continue;
        if (table.columns == 0) table.columns = countOf(fields);
        if (table.columns != countOf(fields)) scanner.refuse();
        source.budget.addMesh(1, 0);
        for (int column = 0; column < table.columns; ++column) {
            const auto value = numberOf(fields[column]);
            if (!value && !(table.titled(0) && table.meanings[column] < 0)) scanner.refuse();
            table.cells.push_back(static_cast<float>(value.value_or(0)));
        }
    }
    if (table.columns == 0) refuseType("XYZ");
    return table;
}

struct Layout {
    Columns position = threeFrom(0);
    std::optional<Columns> normal, colour;
};

/// Titles settle it. Without them, normals are known by their length, and colours are the next three columns that can
/// be. Of four such columns the first is an intensity, unless the last is an alpha that never changes.
Layout layoutOf(const Table& table) {
    if (const auto position = table.titled(0)) return {*position, table.titled(3), table.titled(6)};
    constexpr int mostColumns = 16;
    int normal = std::min(table.columns, mostColumns) - 3;
    const auto isUnit = [](const Vec3& values) { return std::abs(values.norm() - 1) < 0.02f; };
    while (normal >= 3 && !table.everywhere(threeFrom(normal), isUnit)) --normal;
    Layout layout;
    if (normal >= 3) layout.normal = threeFrom(normal);
    int first = normal >= 3 && normal < 6 ? normal + 3 : 3;
    const int spare = (normal >= 6 ? normal : table.columns) - first;
    if (spare < 3) return layout;
    const auto endsInAlpha = [](const Vec3& last) { return last.z() == 255 || last.z() == 1; };
    if (spare == 4 && !table.everywhere(threeFrom(first + 1), endsInAlpha)) ++first;
    const auto isColour = [](const Vec3& values) { return values.minCoeff() >= 0 && values.maxCoeff() < 65536; };
    if (table.everywhere(threeFrom(first), isColour)) layout.colour = threeFrom(first);
    return layout;
}

} // namespace

Model readXyz(Source& source) {
    dropByteOrderMark(source.bytes);
    const Table table = readTable(source);
    const Layout layout = layoutOf(table);
    const auto staysBelow = [&](float most) {
        return !layout.colour ||
               table.everywhere(*layout.colour, [&](const Vec3& colour) { return colour.maxCoeff() <= most; });
    };
    const float white = staysBelow(1) ? 1 : staysBelow(255) ? 255 : 65535;
    Model model;
    Mesh& cloud = model.parts.emplace_back().mesh;
    cloud.name = source.path.stem().string();
    for (size_t row = 0; row < table.rows(); ++row) {
        if (table.triple(row, layout.position).array().isNaN().all()) continue; // A depth camera saw nothing there.
        cloud.positions.push_back(table.triple(row, layout.position));
        if (layout.normal) cloud.normals.push_back(table.triple(row, *layout.normal));
        if (!layout.colour) continue;
        const Vec3 colour = table.triple(row, *layout.colour) / white;
        cloud.colours.emplace_back(linearFromSrgb(colour.x()), linearFromSrgb(colour.y()), linearFromSrgb(colour.z()),
                                   1);
    }
    return model;
}

} // namespace marrow::io
