#include "core/geometry/ray_caster.h"

#include <embree3/rtcore.h>
#include <new>
#include <tbb/task_arena.h>

namespace marrow {
namespace {

RTCDevice sharedDevice() {
    // One builder thread gives the same tree every time. Embree takes as many as the arena that it is made in has,
    // whereas its own "threads=1" would hold the whole process to one.
    static RTCDevice device = tbb::task_arena(1).execute([] { return rtcNewDevice(nullptr); });
    if (!device) throw std::bad_alloc();
    return device;
}

RTCRay embreeRay(const Ray& ray, float from, float to) {
    RTCRay converted{};
    converted.org_x = ray.origin.x(), converted.org_y = ray.origin.y(), converted.org_z = ray.origin.z();
    converted.dir_x = ray.direction.x(), converted.dir_y = ray.direction.y(), converted.dir_z = ray.direction.z();
    converted.tnear = from, converted.tfar = to;
    converted.mask = ~0U;
    return converted;
}

struct NearestSearch {
    const TriangleMesh& mesh;
    Vec3 point;
    SurfacePoint best;
};

bool considerTriangle(RTCPointQueryFunctionArguments* arguments) {
    auto& [mesh, point, best] = *static_cast<NearestSearch*>(arguments->userPtr);
    const int triangle = static_cast<int>(arguments->primID);
    const auto& [a, b, c] = mesh.triangles[triangle];
    const Vec3 barycentric = nearestOnTriangle(point, mesh.positions[a], mesh.positions[b], mesh.positions[c]);
    const Vec3 position = mesh.pointOn(triangle, barycentric);
    const float distance = (position - point).norm();
    if (best.triangle >= 0 && distance >= best.distance) return false;
    best = {triangle, barycentric, position, distance};
    arguments->query->radius = distance;
    return true;
}

} // namespace

struct RayCaster::Hierarchy {
    TriangleMesh mesh;
    float size = 0;
    std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene{rtcNewScene(sharedDevice()), rtcReleaseScene};

    [[nodiscard]] std::optional<SurfacePoint> hit(const Ray& ray, float from, float to) const {
        if (!ray.origin.allFinite() || !ray.direction.allFinite()) return std::nullopt;
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        RTCRayHit found{embreeRay(ray, from, to), {}};
        found.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        rtcIntersect1(scene.get(), &context, &found);
        if (found.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
        return SurfacePoint{static_cast<int>(found.hit.primID),
                            {1 - found.hit.u - found.hit.v, found.hit.u, found.hit.v},
                            ray.at(found.ray.tfar),
                            found.ray.tfar};
    }
};

RayCaster::RayCaster(const TriangleMesh& mesh) {
    if (mesh.triangles.empty()) return;
    auto built = std::make_shared<Hierarchy>();
    built->size = boundsOf(mesh.positions).diagonal().norm();
    built->mesh.triangles = mesh.triangles;
    built->mesh.positions.reserve(mesh.positions.size() + 1);
    built->mesh.positions.assign(mesh.positions.begin(), mesh.positions.end());
    built->mesh.positions.emplace_back(0, 0, 0); // Embree reads 16 bytes at the last vertex.
    RTCGeometry geometry = rtcNewGeometry(sharedDevice(), RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, built->mesh.positions.data(), 0,
                               sizeof(Vec3), mesh.positions.size());
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, built->mesh.triangles.data(), 0,
                               sizeof(Triangle), mesh.triangles.size());
    rtcCommitGeometry(geometry);
    rtcSetSceneFlags(built->scene.get(), RTC_SCENE_FLAG_ROBUST);
    rtcAttachGeometry(built->scene.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(built->scene.get());
    if (rtcGetDeviceError(sharedDevice()) == RTC_ERROR_OUT_OF_MEMORY) throw std::bad_alloc();
    hierarchy_ = std::move(built);
}

std::optional<SurfacePoint> RayCaster::firstHit(const Ray& ray, float reach) const {
    return hierarchy_ ? hierarchy_->hit(ray, 0, reach) : std::nullopt;
}

std::vector<SurfacePoint> RayCaster::allHits(const Ray& ray) const {
    std::vector<SurfacePoint> hits;
    for (auto hit = firstHit(ray); hit;) {
        hits.push_back(*hit);
        const float past = hit->distance + 1e-6f * (hierarchy_->size + hit->distance);
        hit = hierarchy_->hit(ray, past, std::numeric_limits<float>::infinity());
    }
    return hits;
}

bool RayCaster::blocked(const Vec3& from, const Vec3& to) const {
    const float length = (to - from).norm();
    if (!hierarchy_ || !(length > 0) || !std::isfinite(length)) return false;
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRay ray = embreeRay({from, (to - from) / length}, 0, length);
    rtcOccluded1(hierarchy_->scene.get(), &context, &ray);
    return ray.tfar < 0;
}

SurfacePoint RayCaster::nearest(const Vec3& point) const {
    if (!hierarchy_) return {};
    NearestSearch search{hierarchy_->mesh, point, {}};
    RTCPointQuery query{point.x(), point.y(), point.z(), 0, std::numeric_limits<float>::infinity()};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    rtcPointQuery(hierarchy_->scene.get(), &query, &context, considerTriangle, &search);
    return search.best;
}

} // namespace marrow
