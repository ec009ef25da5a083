// bench-formats OUT [MILLIONS]
// Makes a coloured scan of that many million triangles (2) in OUT, and times reading and writing it in each format,
// beside the time to move the same bytes alone.
#include "core/base/must.h"
#include "core/io/common/bytes.h"
#include "core/io/read.h"
#include "core/io/write.h"

#include <charconv>
#include <chrono>
#include <cstdio>
#include <ctime>

namespace {

using namespace marrow;

/// A rippled tube.
TriangleMesh scanOf(double triangles) {
    const int side = static_cast<int>(std::ceil(std::sqrt(triangles / 2)));
    TriangleMesh mesh;
    for (int ring = 0; ring <= side; ++ring) {
        for (int step = 0; step < side; ++step) {
            const float angle = 2 * pi * static_cast<float>(step) / side, y = 1.8f * static_cast<float>(ring) / side;
            const float radius = 0.2f + 0.02f * std::sin(7 * angle + 40 * y);
            mesh.positions.emplace_back(radius * std::sin(angle), y, radius * std::cos(angle));
            const int a = ring * side + step, b = ring * side + (step + 1) % side;
            if (ring < side) mesh.triangles.insert(mesh.triangles.end(), {{a, b, b + side}, {a, b + side, a + side}});
        }
    }
    return mesh;
}

void appendWords(std::string& text, const auto& numbers) {
    for (const auto number : numbers) {
        char digits[32];
        (text += ' ').append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
    }
}

std::string encoded(const TriangleMesh& mesh, const std::string& name) {
    const bool isObj = name.ends_with(".obj"), isBinary = name == "binary.ply";
    std::string bytes;
    if (!isObj)
        bytes = std::string("ply\nformat ") + (isBinary ? "binary_little_endian" : "ascii") + " 1.0\nelement vertex " +
                std::to_string(mesh.positions.size()) +
                "\nproperty float x\nproperty float y\nproperty float z\nproperty uchar red\nproperty uchar green\n"
                "property uchar blue\nelement face " +
                std::to_string(mesh.triangles.size()) + "\nproperty list uchar int vertex_indices\nend_header\n";
    for (const Vec3& position : mesh.positions) {
        if (isObj) bytes += 'v';
        isBinary ? io::store(bytes, position) : appendWords(bytes, position);
        bytes += isBinary ? "\xc8\x96\x78" : " 200 150 120\n";
    }
    for (const Triangle& triangle : mesh.triangles) {
        bytes += isBinary ? '\3' : isObj ? 'f' : '3';
        const Triangle numbered{triangle[0] + isObj, triangle[1] + isObj, triangle[2] + isObj};
        isBinary ? io::store(bytes, numbered) : appendWords(bytes, numbered);
        if (!isBinary) bytes += '\n';
    }
    return bytes;
}

void printTime(const std::function<void()>& job) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t before = std::clock();
    job();
    std::printf(" %.2f (%.2f) |", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
                static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
}

void measure(const Path& path, const Rig* toWrite) {
    std::printf("| %s |", path.filename().c_str());
    if (toWrite) {
        printTime([&] { must(writeRig(*toWrite, path)); });
        printTime([&, bytes = must(readFile(path))] { must(writeFile(path, bytes)); });
    } else {
        std::printf(" | |");
    }
    printTime([&] { must(readRig(path)); });
    printTime([&] { must(readFile(path)); });
    std::printf(" %.0f |\n", static_cast<double>(std::filesystem::file_size(path)) / 1e6);
}

Rig rigged(Rig rig) {
    constexpr int joints = 60;
    for (int joint = 0; joint < joints; ++joint)
        rig.skeleton.joints.push_back(
            {"joint_" + std::to_string(joint), joint - 1, {0, 0.03f * static_cast<float>(joint), 0}});
    Weights weights(vertexCount(*rig.scene), 4);
    for (size_t slot = 0; slot < weights.influences.size(); ++slot)
        weights.influences[slot] = {
            static_cast<int>(slot / 4 * 4 * (joints - 4) / weights.influences.size() + slot % 4), 0.25f};
    rig.weights = std::make_shared<Weights>(std::move(weights));
    return rig;
}

} // namespace

int main(int count, char** words) {
    if (count < 2) return std::puts("usage: bench-formats OUT [MILLIONS]"), 2;
    const Path out = words[1];
    std::filesystem::create_directories(out);
    const TriangleMesh scan = scanOf(1e6 * (count > 2 ? std::atof(words[2]) : 2));
    std::printf("%zu triangles. Seconds, and CPU seconds in brackets.\n", scan.triangles.size());
    std::puts("| File | Write | Its bytes alone | Read | Its bytes alone | MB |");
    for (const char* name : {"binary.ply", "text.ply", "text.obj"}) {
        must(writeFile(out / name, encoded(scan, name)));
        measure(out / name, nullptr);
    }
    const Rig rig = rigged(must(readRig(out / "binary.ply")));
    for (const char* name : {"rigged.fbx", "rigged.glb", "rigged.marrow"}) measure(out / name, &rig);
}
