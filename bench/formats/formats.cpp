#include "core/io/read.h"
#include "core/io/write.h"
#include <cstdio>
using namespace marrow;
int main(int n, char** a) {
    for (int i = 1; i < n; ++i) {
        std::string w;
        auto r = readRig(a[i], Progress({.warned = [&](const Message& m) { w += m.text().substr(0,60) + "|"; }}));
        if (!r) { printf("%s\tERR %s\n", a[i], r.error().message.text().c_str()); continue; }
        if (getenv("TO")) for (auto e : {".fbx", ".glb"}) { auto s = writeRig(*r, Path(getenv("TO")) / (Path(a[i]).filename().string() + e)); if (!s) puts(s.error().message.text().c_str()); }
        Box b = boundsOf(*r->scene), j; for (auto& x : r->skeleton.joints) if (x.carriesWeight()) j.extend(x.position);
        printf("%s\t%d\t%d\t%d\t%g %g %g\t%g\t%zu\t%s%s\n", a[i], vertexCount(*r->scene), triangleCount(*r->scene), r->skeleton.size(), b.sizes().x(), b.sizes().y(), b.sizes().z(), (j.center()-b.center()).norm()/b.sizes().norm(), r->clips.size(), firstFlaw(*r).c_str(), w.c_str());
    }
}
