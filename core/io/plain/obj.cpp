#include "core/io/common/pictures.h"
#include "core/io/common/refusal.h"
#include "core/io/common/seams.h"
#include "core/io/common/text.h"
#include "core/io/plain/mtl.h"
#include "core/io/readers.h"
#include "core/model/image.h"

#include <climits>
#include <map>

namespace marrow::io {
namespace {

/// The faces of one object, whose corners still index the whole file's lists.
struct Object {
    Mesh mesh;
    std::vector<int> uvs, normals; ///< For each corner up to the last that has one; -1 for none.
};

template <class T>
std::vector<T> looked(const std::vector<int>& indices, size_t corners, const std::vector<T>& values) {
    if (indices.empty() || values.empty()) return {};
    std::vector<T> found(corners, T::Zero());
    for (size_t corner = 0; corner < indices.size(); ++corner) {
        if (indices[corner] >= countOf(values)) refuseIndex();
        if (indices[corner] >= 0) found[corner] = values[indices[corner]];
    }
    return found;
}

class ObjReader {
public:
    explicit ObjReader(Source& source) : source_(source), scanner_(source.bytes) {}

    Model read() {
        objects_.emplace_back().mesh.name = source_.path.stem().string();
        for (long line = 0; !scanner_.atEnd(); scanner_.nextLine(), ++line) {
            if (line % 65536 == 0) {
                advance(source_.progress,
                        static_cast<float>(scanner_.offset()) / static_cast<float>(source_.bytes.size()));
                checkMeshSize(static_cast<double>(positions_.size()), triangles_);
            }
            readStatement(scanner_.word());
        }
        if (positions_.empty()) refuseType("OBJ");
        source_.bytes = std::string();
        finishColours();
        if (triangles_ > 0) std::erase_if(objects_, [](const Object& object) { return object.mesh.corners.empty(); });
        if (triangles_ == 0) objects_.resize(1);
        for (Object& object : objects_) finish(object);
        readLibraries();
        tellHeightsFromNormals(model_.materials, model_.images, source_.budget);
        return std::move(model_);
    }

private:
    void readStatement(std::string_view keyword) {
        if (keyword == "v") {
            readVertex();
        } else if (keyword == "f") {
            readFace();
        } else if (keyword == "vt") {
            const float u = number();
            uvs_.emplace_back(u, 1 - (scanner_.atLineEnd() ? 0 : number()));
        } else if (keyword == "vn") {
            for (float& coordinate : normals_.emplace_back()) coordinate = number();
        } else if (keyword == "o" || (keyword == "g" && !hasObjects_)) {
            hasObjects_ = keyword == "o";
            choose(std::string(scanner_.restOfLine()));
        } else if (keyword == "usemtl") {
            const auto [entry, isNew] = materials_.try_emplace(std::string(scanner_.restOfLine()), countOf(materials_));
            if (isNew) model_.materials.push_back({.name = entry->first, .baseColour = {0.8f, 0.8f, 0.8f, 1}});
            material_ = entry->second;
        } else if (keyword == "#MRGB") {
            readPolypaint(scanner_.word());
        } else if (keyword == "mtllib") {
            const std::string name(scanner_.restOfLine());
            if (std::ranges::count(libraries_, name) == 0) libraries_.push_back(name);
        } else if (keyword.size() > 1 && (keyword[0] == 'v' || keyword[0] == 'f') && (keyword[1] & 0x80)) {
            scanner_.refuse(); // A space that is not ASCII's. To pass over the vertex would shift every later one.
        }
    }

    float number() { return static_cast<float>(scanner_.number()); }

    void readVertex() {
        for (float& coordinate : positions_.emplace_back()) coordinate = number();
        Vec4 colour = Vec4::Ones();
        int channels = 0;
        while (channels < 4 && !scanner_.atLineEnd()) colour[channels++] = number();
        if (channels < 3) return;
        colours_.resize(positions_.size(), Vec4::Constant(255));
        colours_.back() = colour;
        brightest_ = std::max(brightest_, colour.head<3>().maxCoeff());
    }

    /// ZBrush's comment has a mask, red, green and blue for each vertex in turn, as two hexadecimal digits each.
    void readPolypaint(std::string_view digits) {
        for (; digits.size() >= 8; digits.remove_prefix(8)) {
            std::uint32_t bits = 0;
            if (std::from_chars(digits.data(), digits.data() + 8, bits, 16).ptr != digits.data() + 8) return;
            polypaint_.emplace_back(bits >> 16 & 255, bits >> 8 & 255, bits & 255, 255);
        }
    }

    /// From the file's numbering, which starts at 1 or counts back from the end.
    static int resolved(std::int64_t index, size_t count) {
        if (index == 0 || index > INT_MAX || index < -static_cast<std::int64_t>(count)) refuseIndex();
        return static_cast<int>(index > 0 ? index - 1 : static_cast<std::int64_t>(count) + index);
    }

    void readAttribute(std::vector<int>& indices, size_t corner, size_t count) {
        if (!scanner_.take('/')) return;
        const auto index = scanner_.integer();
        if (!index || *index == 0) return;
        indices.resize(corner, -1);
        indices.push_back(resolved(*index, count));
    }

    void readFace() {
        Object& object = objects_[current_];
        Mesh& mesh = object.mesh;
        const size_t begin = mesh.corners.size();
        while (!scanner_.atLineEnd()) {
            const auto index = scanner_.integer();
            if (!index) scanner_.refuse();
            readAttribute(object.uvs, mesh.corners.size(), uvs_.size());
            readAttribute(object.normals, mesh.corners.size(), normals_.size());
            mesh.corners.push_back(resolved(*index, positions_.size()));
        }
        if (!closeFace(mesh, begin)) {
            if (scanner_.atEnd()) refuseCutOff();
            for (auto* indices : {&object.uvs, &object.normals}) indices->resize(std::min(indices->size(), begin));
            return;
        }
        triangles_ += static_cast<double>(mesh.corners.size() - begin - 2);
        if (material_ >= 0) mesh.faceMaterials.resize(mesh.faceCount() - 1, -1);
        if (material_ >= 0) mesh.faceMaterials.push_back(material_);
    }

    void choose(const std::string& name) {
        if (name.empty()) return;
        const auto [entry, isNew] = objectNamed_.try_emplace(name, objects_.size());
        if (isNew) objects_.emplace_back().mesh.name = name;
        current_ = entry->second;
    }

    void finishColours() {
        if (colours_.empty()) {
            colours_ = std::move(polypaint_);
            brightest_ = 255;
        }
        if (colours_.empty()) return;
        colours_.resize(positions_.size(), Vec4::Constant(255));
        const float full = brightest_ > 2 ? 255 : 1;
        for (Vec4& colour : colours_) {
            for (float& channel : colour.head<3>()) channel = linearFromSrgb(channel / full);
            if (colour.w() > 1) colour.w() /= 255;
        }
    }

    /// Gives the object the vertices that it uses, in the file's order. A file's only object takes them all.
    void takeVertices(Mesh& mesh) {
        if (objects_.size() == 1) {
            mesh.positions = std::move(positions_);
            mesh.colours = std::move(colours_);
            if (mesh.corners.empty() && normals_.size() == mesh.positions.size()) mesh.normals = normals_;
            return;
        }
        localOf_.resize(positions_.size(), -1);
        std::vector<int> used;
        for (const int corner : mesh.corners)
            if (std::exchange(localOf_[corner], 0) < 0) used.push_back(corner);
        std::ranges::sort(used);
        for (const int vertex : used) {
            localOf_[vertex] = countOf(mesh.positions);
            mesh.positions.push_back(positions_[vertex]);
            if (!colours_.empty()) mesh.colours.push_back(colours_[vertex]);
        }
        for (int& corner : mesh.corners) corner = localOf_[corner];
        for (const int vertex : used) localOf_[vertex] = -1;
    }

    void finish(Object& object) {
        Mesh& mesh = object.mesh;
        for (const int corner : mesh.corners)
            if (corner >= countOf(positions_)) refuseIndex();
        takeVertices(mesh);
        CornerValues values;
        values.normals = looked(std::exchange(object.normals, {}), mesh.corners.size(), normals_);
        if (auto uvs = looked(std::exchange(object.uvs, {}), mesh.corners.size(), uvs_); !uvs.empty())
            values.uvSets.push_back(std::move(uvs));
        attachCornerValues(mesh, values);
        model_.parts.push_back({std::move(mesh)});
    }

    void readLibraries() {
        if (model_.materials.empty()) return;
        for (const std::string& library : libraries_) {
            if (readMaterialLibrary(source_, library, model_)) continue;
            bool found = false; // The statement may list several, or the pair of files may have been renamed.
            for (Scanner names(library); !names.atLineEnd();)
                found = readMaterialLibrary(source_, names.word(), model_) || found;
            if (found || readMaterialLibrary(source_, source_.path.stem().string() + ".mtl", model_)) continue;
            source_.progress.warn(
                Message::tr(
                    "The material library %1 is missing or damaged. Put it beside the model to keep the materials.")
                    .arg(asUtf8(library)));
        }
    }

    Source& source_;
    Scanner scanner_;
    Model model_;
    std::vector<Vec3> positions_, normals_;
    std::vector<Vec4> colours_, polypaint_;
    std::vector<Vec2> uvs_;
    std::vector<Object> objects_;
    std::vector<int> localOf_;
    std::vector<std::string> libraries_;
    std::map<std::string, size_t> objectNamed_;
    std::map<std::string, int> materials_;
    size_t current_ = 0;
    int material_ = -1;
    double triangles_ = 0;
    float brightest_ = 0;
    bool hasObjects_ = false; ///< Once `o` is seen, `g` only groups faces within an object.
};

} // namespace

Model readObj(Source& source) {
    dropByteOrderMark(source.bytes);
    if (trimmed(std::string_view(source.bytes).substr(0, 256)).find('\0') != std::string::npos) refuseType("OBJ");
    return ObjReader(source).read();
}

} // namespace marrow::io
