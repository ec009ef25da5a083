#include "core/io/common/bytes.h"
#include "core/io/common/seams.h"
#include "core/io/common/sidecars.h"
#include "core/io/common/text.h"
#include "core/io/plain/splats.h"
#include "core/io/readers.h"
#include "core/model/image.h"

#include <climits>

namespace marrow::io {
namespace {

enum class Type { Int8, Uint8, Int16, Uint16, Int32, Uint32, Float, Double };
constexpr size_t typeSizes[] = {1, 1, 2, 2, 4, 4, 4, 8};

struct Property {
    std::string name;
    Type type = Type::Float;
    std::optional<Type> countType; ///< Set for a list.
};

struct Element {
    std::string name;
    size_t count = 0;
    std::vector<Property> properties;

    /// The first single value that has one of `names`, or -1.
    [[nodiscard]] int find(std::initializer_list<std::string_view> names) const {
        for (int index = 0; index < countOf(properties); ++index)
            if (!properties[index].countType && std::ranges::count(names, properties[index].name)) return index;
        return -1;
    }
};

struct Header {
    std::string format;
    std::vector<Element> elements;
    std::vector<std::string> textures;
};

Type typeNamed(std::string_view name, const Scanner& scanner) {
    constexpr std::string_view names[] = {"char", "uchar", "short", "ushort", "int",   "uint",   "float",   "double",
                                          "int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64"};
    const auto found = std::ranges::find(names, lowered(name));
    if (found == std::end(names)) scanner.refuse();
    return static_cast<Type>((found - std::begin(names)) % 8);
}

Property readProperty(Scanner& scanner) {
    Property property;
    std::string_view type = scanner.word();
    if (lowered(type) == "list") {
        property.countType = typeNamed(scanner.word(), scanner);
        type = scanner.word();
    }
    property.type = typeNamed(type, scanner);
    property.name = lowered(scanner.word());
    return property;
}

/// Leaves the scanner at the end of the word that closes the header.
Header readHeader(Scanner& scanner) {
    if (lowered(scanner.skipSpace().word()) != "ply") refuseType("PLY");
    Header header;
    for (;;) {
        scanner.nextLine();
        if (scanner.atEnd()) refuseCutOff();
        const std::string keyword = lowered(scanner.word());
        if (keyword == "end_header") return header;
        if (keyword == "format") {
            header.format = lowered(scanner.word());
        } else if (keyword == "comment" && lowered(scanner.word()) == "texturefile") {
            header.textures.emplace_back(scanner.restOfLine());
        } else if (keyword == "element") {
            const std::string name = lowered(scanner.word());
            const double count = scanner.number();
            if (!(count >= 0 && count < 1e15)) scanner.refuse();
            header.elements.push_back({name, static_cast<size_t>(count), {}});
        } else if (keyword == "property") {
            if (header.elements.empty()) scanner.refuse();
            header.elements.back().properties.push_back(readProperty(scanner));
        } else if (keyword.find("element") != std::string::npos || keyword.find("property") != std::string::npos) {
            scanner.refuse(); // Other words are comments, but to pass over one of these would misread the data.
        }
    }
}

void checkCount(const Element& element) {
    const auto count = static_cast<double>(element.count);
    checkMeshSize(element.name == "vertex" ? count : 0, element.name == "face" ? count : 0);
}

class TextValues {
public:
    explicit TextValues(const Scanner& scanner) : scanner_(scanner) {}

    double next(Type) {
        if (scanner_.skipSpace().atEnd()) refuseCutOff();
        return scanner_.number();
    }
    [[nodiscard]] size_t remaining() const { return scanner_.remaining(); }
    [[nodiscard]] static size_t leastSize(Type) { return 2; }

private:
    Scanner scanner_;
};

template <bool bigEndian>
class BinaryValues {
public:
    explicit BinaryValues(std::string_view bytes) : reader_(bytes) {}

    double next(Type type) {
        switch (type) {
        case Type::Int8: return read<std::int8_t>();
        case Type::Uint8: return read<std::uint8_t>();
        case Type::Int16: return read<std::int16_t>();
        case Type::Uint16: return read<std::uint16_t>();
        case Type::Int32: return read<std::int32_t>();
        case Type::Uint32: return read<std::uint32_t>();
        case Type::Float: return read<float>();
        default: return read<double>();
        }
    }
    [[nodiscard]] size_t remaining() const { return reader_.remaining(); }
    [[nodiscard]] static size_t leastSize(Type type) { return typeSizes[static_cast<int>(type)]; }

private:
    template <class T>
    T read() {
        auto bytes = reader_.read<std::array<char, sizeof(T)>>();
        if (bigEndian) std::ranges::reverse(bytes);
        return std::bit_cast<T>(bytes);
    }

    ByteReader reader_;
};

int wholeNumber(double value) {
    if (!(value >= -1 && value <= INT_MAX)) refuseIndex();
    return static_cast<int>(value);
}

/// Where an element keeps its colour, and how to make that linear.
class ColourColumns {
public:
    explicit ColourColumns(const Element& element)
        : columns_{element.find({"red", "r", "diffuse_red"}), element.find({"green", "g", "diffuse_green"}),
                   element.find({"blue", "b", "diffuse_blue"}), element.find({"alpha", "a", "diffuse_alpha"})} {
        if (!exist()) return;
        const Type type = element.properties[columns_[0]].type;
        full_ = type >= Type::Float ? 1 : type == Type::Uint16 ? 65535 : 255;
    }

    [[nodiscard]] bool exist() const { return std::min({columns_[0], columns_[1], columns_[2]}) >= 0; }

    [[nodiscard]] Vec4 given(const std::vector<float>& row) const {
        return {row[columns_[0]], row[columns_[1]], row[columns_[2]], columns_[3] < 0 ? -1 : row[columns_[3]]};
    }

    /// Floats may run to 1 or to 255, and an alpha of zero throughout means none.
    void makeLinear(std::vector<Vec4>& colours) const {
        Vec4 most = Vec4::Zero();
        for (const Vec4& colour : colours) most = most.cwiseMax(colour);
        const float full = full_ == 1 && most.head<3>().maxCoeff() > 2 ? 255 : full_;
        std::array<float, 256> table{};
        for (int level = 0; level < 256; ++level) table[level] = linearFromSrgb(static_cast<float>(level) / 255);
        for (Vec4& colour : colours) {
            for (float& channel : colour.head<3>())
                channel = full == 255 && channel >= 0 && channel <= 255 ? table[static_cast<int>(channel)]
                                                                        : linearFromSrgb(channel / full);
            colour.w() = most.w() > 0 ? colour.w() / full : 1;
        }
    }

private:
    std::array<int, 4> columns_;
    float full_ = 1;
};

template <class Values>
class Body {
public:
    Body(const Values& values, Mesh& mesh, const Progress& progress)
        : values_(values), size_(values.remaining()), mesh_(mesh), progress_(progress) {}

    /// The mesh is the first vertices and the first faces that have rows. Other elements are passed over.
    void read(const Header& header) {
        bool hasFaces = false; // Degenerate faces leave no corners to tell by.
        for (const Element& element : header.elements) {
            size_t leastRow = 0;
            for (const Property& property : element.properties)
                leastRow += Values::leastSize(property.countType.value_or(property.type));
            if (leastRow == 0 || element.count == 0) continue;
            if (element.count > (values_.remaining() + 1) / leastRow) refuseCutOff();
            checkCount(element);
            row_.assign(element.properties.size(), 0);
            if (element.name == "vertex" && mesh_.positions.empty())
                readVertices(element);
            else if ((element.name == "face" || element.name == "tristrips") && !std::exchange(hasFaces, true))
                readFaces(element);
            else
                for (size_t index = 0; index < element.count; ++index) readRow(element, index);
        }
        for (const int corner : mesh_.corners)
            if (corner < 0 || corner >= countOf(mesh_.positions)) refuseIndex();
        if (!cornerValues_.uvSets.empty()) mesh_.uvSets.clear();
        attachCornerValues(mesh_, cornerValues_);
    }

private:
    /// Single values go to `row_`, the list numbered `indexList` to the corners and `uvList` to `uvs_`.
    void readRow(const Element& element, size_t index, int indexList = -1, int uvList = -1) {
        if (index % 65536 == 0) advance(progress_, 1 - static_cast<float>(values_.remaining()) / (size_ + 1.0f));
        for (int column = 0; column < countOf(row_); ++column) {
            const Property& property = element.properties[column];
            if (!property.countType) {
                row_[column] = static_cast<float>(values_.next(property.type));
                continue;
            }
            for (int left = wholeNumber(values_.next(*property.countType)); left > 0; --left) {
                const double value = values_.next(property.type);
                if (column == indexList) mesh_.corners.push_back(wholeNumber(value));
                if (column == uvList) uvs_.push_back(static_cast<float>(value));
            }
        }
    }

    void readVertices(const Element& element) {
        const int x = element.find({"x"}), y = element.find({"y"}), z = element.find({"z"});
        const int nx = element.find({"nx", "normal_x"}), ny = element.find({"ny", "normal_y"}),
                  nz = element.find({"nz", "normal_z"});
        const int u = element.find({"u", "s", "texture_u", "texture_s"}),
                  v = element.find({"v", "t", "texture_v", "texture_t"});
        if (element.find({"packed_position"}) >= 0) refuseFeature("compressed splats");
        if (std::min({x, y, z}) < 0) refuseDamaged("element vertex");
        const int splat = element.find({"f_dc_0"}), opacity = element.find({"opacity"});
        if (splat >= 0 && opacity >= 0 && element.find({"f_dc_2"}) == splat + 2) {
            std::vector<Splat> splats(element.count);
            for (size_t index = 0; index < element.count; ++index) {
                readRow(element, index);
                splats[index] = {{row_[x], row_[y], row_[z]}, Vec3(&row_[splat]), row_[opacity]};
            }
            return addSolidSplats(splats, mesh_);
        }
        const ColourColumns colours(element);
        mesh_.positions.resize(element.count);
        if (std::min({nx, ny, nz}) >= 0) mesh_.normals.resize(element.count);
        if (std::min(u, v) >= 0) mesh_.uvSets.emplace_back(element.count);
        if (colours.exist()) mesh_.colours.resize(element.count);
        for (size_t vertex = 0; vertex < element.count; ++vertex) {
            readRow(element, vertex);
            mesh_.positions[vertex] = {row_[x], row_[y], row_[z]};
            if (!mesh_.normals.empty()) mesh_.normals[vertex] = {row_[nx], row_[ny], row_[nz]};
            if (!mesh_.uvSets.empty()) mesh_.uvSets[0][vertex] = {row_[u], 1 - row_[v]};
            if (!mesh_.colours.empty()) mesh_.colours[vertex] = colours.given(row_);
        }
        colours.makeLinear(mesh_.colours);
    }

    void readFaces(const Element& element) {
        int indexList = -1, uvList = -1;
        for (int column = 0; column < countOf(row_); ++column) {
            const Property& property = element.properties[column];
            if (property.countType && property.name.starts_with("vertex_ind")) indexList = column;
            if (property.countType && property.name == "texcoord") uvList = column;
        }
        if (indexList < 0) refuseDamaged("element face");
        if (element.name == "tristrips") return readStrips(element, indexList);
        const int texture = element.find({"texnumber"});
        const ColourColumns colours(element);
        if (uvList >= 0) cornerValues_.uvSets.resize(1);
        mesh_.corners.reserve(3 * element.count);
        for (size_t face = 0; face < element.count; ++face) {
            const size_t begin = mesh_.corners.size();
            uvs_.clear();
            readRow(element, face, indexList, uvList);
            if (!closeFace(mesh_, begin)) continue;
            if (texture >= 0) mesh_.faceMaterials.push_back(wholeNumber(row_[texture]));
            if (colours.exist() && mesh_.colours.empty())
                cornerValues_.colours.resize(mesh_.corners.size(), colours.given(row_));
            if (uvList < 0) continue;
            uvs_.resize(2 * (mesh_.corners.size() - begin));
            for (size_t at = 0; at < uvs_.size(); at += 2)
                cornerValues_.uvSets[0].emplace_back(uvs_[at], 1 - uvs_[at + 1]);
        }
        colours.makeLinear(cornerValues_.colours);
    }

    void readStrips(const Element& element, int indexList) {
        for (size_t index = 0; index < element.count; ++index) {
            readRow(element, index, indexList);
            mesh_.corners.push_back(-1);
        }
        const std::vector<int> strips = std::exchange(mesh_.corners, {});
        for (size_t at = 0, length = 0; at < strips.size(); ++at) {
            length = strips[at] < 0 ? 0 : length + 1;
            if (length >= 3)
                mesh_.corners.insert(mesh_.corners.end(),
                                     {strips[at - 1 - length % 2], strips[at - 2 + length % 2], strips[at]});
        }
    }

    Values values_;
    float size_;
    Mesh& mesh_;
    const Progress& progress_;
    std::vector<float> row_, uvs_;
    CornerValues cornerValues_;
};

/// Only the line break that the header itself uses is passed over: the data may begin with the byte of another.
std::string_view binaryData(std::string_view bytes, size_t headerEnd) {
    const size_t firstBreak = bytes.find_first_of("\r\n");
    const bool endsWithReturn = bytes[firstBreak] == '\r' && bytes[firstBreak + 1] != '\n';
    const size_t last = bytes.find(endsWithReturn ? '\r' : '\n', headerEnd);
    if (last == std::string_view::npos) refuseCutOff();
    return bytes.substr(last + 1);
}

/// Depth cameras mark the pixels that saw nothing with NaN.
void dropUnseenPoints(Mesh& cloud) {
    const auto keep = [&](auto& values) {
        size_t kept = 0;
        for (size_t point = 0; point < values.size(); ++point)
            if (!cloud.positions[point].array().isNaN().all()) values[kept++] = values[point];
        values.resize(kept);
    };
    keep(cloud.normals);
    keep(cloud.colours);
    for (auto& uvs : cloud.uvSets) keep(uvs);
    keep(cloud.positions);
}

} // namespace

void checkPlyStart(std::string_view start) {
    if (!start.starts_with("ply") || start.find("end_header") == std::string_view::npos) return;
    Scanner scanner(start);
    for (const Element& element : readHeader(scanner).elements) checkCount(element);
}

Model readPly(Source& source) {
    dropByteOrderMark(source.bytes);
    Scanner scanner(source.bytes);
    const Header header = readHeader(scanner);
    Model model;
    Mesh& mesh = model.parts.emplace_back().mesh;
    mesh.name = source.path.stem().string();
    if (header.format == "ascii")
        Body(TextValues(scanner), mesh, source.progress).read(header);
    else if (header.format == "binary_little_endian")
        Body(BinaryValues<false>(binaryData(source.bytes, scanner.offset())), mesh, source.progress).read(header);
    else if (header.format == "binary_big_endian")
        Body(BinaryValues<true>(binaryData(source.bytes, scanner.offset())), mesh, source.progress).read(header);
    else
        refuseDamaged("format");
    if (mesh.corners.empty()) dropUnseenPoints(mesh);
    for (const std::string& texture : header.textures) {
        model.materials.push_back({.name = Path(fileNameOf(texture)).stem().string()});
        model.materials.back().baseColourMap.image = countOf(model.images);
        model.images.push_back(loadImage(source, texture));
    }
    mesh.faceMaterials.resize(header.textures.empty() ? 0 : mesh.faceCount());
    return model;
}

} // namespace marrow::io
