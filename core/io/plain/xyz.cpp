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

/// The file's numbers, and the last line of words above them.
struct Table {
    std::vector<std::string> titles;
    std::vector<float> cells;
    int columns = 0;

    [[nodiscard]] size_t rows() const { return cells.size() / columns; }
    [[nodiscard]] Vec3 triple(size_t row, int first) const { return Vec3(&cells[row * columns + first]); }

    /// Whether `holds` is true of the three numbers from the column `first` on, in every row that has a point.
    template <class Test>
    [[nodiscard]] bool everywhere(int first, const Test& holds) const {
        if (first + 3 > columns) return false;
        for (size_t row = 0; row < rows(); ++row)
            if (const Vec3 values = triple(row, first); !values.hasNaN() && !holds(values)) return false;
        return true;
    }

    /// The column that has one of `names` as its title, if two more follow it; or -1.
    [[nodiscard]] int titled(std::initializer_list<std::string_view> names) const {
        for (int column = 0; column + 3 <= columns && countOf(titles) == columns; ++column)
            if (std::ranges::count(names, titles[column]) > 0) return column;
        return -1;
    }
};

std::vector<std::string> titlesOf(std::string_view line) {
    Fields fields;
    split(line.substr(std::min(line.find_first_not_of("/#"), line.size())), true, fields);
    std::vector<std::string> titles;
    for (const std::string_view field : fields) titles.push_back(lowered(field));
    return titles;
}

Table readTable(Source& source) {
    Table table;
    Fields fields;
    size_t lines = 0;
    for (Scanner scanner(source.bytes); !scanner.atEnd(); scanner.nextLine()) {
        if (++lines % 65536 == 0) advance(source.progress, static_cast<float>(scanner.offset()) / source.bytes.size());
        const std::string_view line = scanner.restOfLine();
        splitLine(line, fields);
        const size_t begin = table.cells.size();
        for (const std::string_view field : fields)
            if (const auto value = numberOf(field)) table.cells.push_back(static_cast<float>(*value));
        const bool isRow = fields.size() >= 3 && table.cells.size() - begin == fields.size();
        if (isRow && table.columns == 0) table.columns = countOf(fields);
        if (isRow && table.columns == countOf(fields)) {
            source.budget.addMesh(1, 0);
            continue;
        }
        table.cells.resize(begin);
        if (table.columns > 0 && !fields.empty() && !line.starts_with("//")) scanner.refuse();
        if (auto titles = titlesOf(line); table.columns == 0 && titles.size() >= 3) table.titles = std::move(titles);
    }
    if (table.columns == 0) refuseType("XYZ");
    return table;
}

/// The first of the three columns of each, or -1.
struct Layout {
    int position = 0, normal = -1, colour = -1;
};

/// Titles settle it. Without them, normals are known by their length, and colours are the next three columns that can
/// be. Of four such columns the first is an intensity, unless the last is an alpha that never changes.
Layout layoutOf(const Table& table) {
    if (const int x = table.titled({"x"}); x >= 0)
        return {x, table.titled({"nx", "normal_x", "normalx"}), table.titled({"r", "red", "rf"})};
    Layout layout;
    for (int first = table.columns - 3; first >= 3 && layout.normal < 0; --first)
        if (table.everywhere(first, [](const Vec3& normal) { return std::abs(normal.norm() - 1) < 0.02f; }))
            layout.normal = first;
    const bool normalsFirst = layout.normal >= 3 && layout.normal < 6;
    int first = normalsFirst ? layout.normal + 3 : 3;
    const int spare = (layout.normal < 0 || normalsFirst ? table.columns : layout.normal) - first;
    if (spare < 3) return layout;
    const auto endsInAlpha = [](const Vec3& last) { return last.z() == 255 || last.z() == 1; };
    if (spare == 4 && !table.everywhere(first + 1, endsInAlpha)) ++first;
    if (table.everywhere(first, [](const Vec3& colour) { return colour.minCoeff() >= 0 && colour.maxCoeff() < 65536; }))
        layout.colour = first;
    return layout;
}

} // namespace

Model readXyz(Source& source) {
    dropByteOrderMark(source.bytes);
    const Table table = readTable(source);
    const Layout layout = layoutOf(table);
    const auto staysBelow = [&](float most) {
        return layout.colour < 0 ||
               table.everywhere(layout.colour, [&](const Vec3& colour) { return colour.maxCoeff() <= most; });
    };
    const float white = staysBelow(1) ? 1 : staysBelow(255) ? 255 : 65535;
    Model model;
    Mesh& cloud = model.parts.emplace_back().mesh;
    cloud.name = source.path.stem().string();
    for (size_t row = 0; row < table.rows(); ++row) {
        if (table.triple(row, layout.position).array().isNaN().all()) continue; // A depth camera saw nothing there.
        cloud.positions.push_back(table.triple(row, layout.position));
        if (layout.normal >= 0) cloud.normals.push_back(table.triple(row, layout.normal));
        if (layout.colour < 0) continue;
        const Vec3 colour = table.triple(row, layout.colour) / white;
        cloud.colours.emplace_back(linearFromSrgb(colour.x()), linearFromSrgb(colour.y()), linearFromSrgb(colour.z()),
                                   1);
    }
    return model;
}

} // namespace marrow::io
