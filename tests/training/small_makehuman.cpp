#include "tests/training/small_makehuman.h"

#include "core/base/must.h"
#include "core/model/humanoid.h"

namespace marrow {

void writeSmallMakeHuman(const Path& folder) {
    const auto write = [&](const Path& name, const std::string& text) {
        std::filesystem::create_directories((folder / name).parent_path());
        must(writeFile(folder / name, text));
    };
    const auto end = [](int vertex) {
        return R"({"strategy": "MEAN", "vertex_indices": [)" + std::to_string(vertex) + "]}";
    };
    std::string vertices, bones = R"("Root": {"head": {"strategy": "CUBE", "cube_name": "ground"}})";
    for (int index = 0; index < standardHumanoid().size(); ++index) {
        const auto& [name, at] =
            std::tie(standardHumanoid().joints[index].role, standardHumanoid().joints[index].position);
        vertices += "v " + std::to_string(at.x()) + " " + std::to_string(at.y()) + " " + std::to_string(at.z()) + "\n";
        bones += ", \"" + name + R"(": {"head": )" + end(index) + R"(, "tail": )" + end(index + 1) + "}";
    }
    write("base/base.obj", vertices + "g body\nf 1/1 2/2 3/3 4/4\ng helper-skirt\nf 5 6 7\n");
    write("base/basemesh_vertex_groups.json", R"({"ground": [[0, 1]]})");
    write("rigs/rig.game_engine.json", "{" + bones + "}");
    write("rigs/weights.game_engine.json",
          R"({"weights": {"head": [[1, 1]], "hand_l": [[2, 0.2]], "foot_l": [[2, 0.6]]}})");
    write("targets/target.json", "{}");
    write("targets/macrodetails/universal-male-old.target.gz", "# Plain text is read too.\n1 0 .8 0\n");
    write("targets/macrodetails/african-female-young.target.gz", "1 1.6 0 0\n");
    write("assets.json", R"([{"name": "belt", "slot": "top", "fit": "belt.mhclo", "obj": "belt.obj"}])");
    write("belt.obj", "f 1 2 3\n");
    write("belt.mhclo", "y_scale 0 1 0.5\nverts 0\n1 2 3 0.5 0.5 0 0 0.1 0\n2\n3\ndelete_verts\n0 - 2\n");
    write("poses.json", R"([{"name": "turned", "file": "turned.bvh"}])");
    write("turned.bvh",
          "HIERARCHY\nROOT root\n{\nCHANNELS 6 Xposition Yposition Zposition Xrotation Yrotation Zrotation\n}\n"
          "MOTION\nFrames: 1\nFrame Time: 0.04\n1 2 3 0 0 90\n");
}

} // namespace marrow
