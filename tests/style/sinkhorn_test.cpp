#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/neural/networks.h"
#include "core/rigging/style/body.h"
#include "core/rigging/style/sinkhorn.h"
#include "tests/support/checks.h"

#include <numeric>

using namespace marrow;

namespace {

Cloud randomCloud(int count, int dimensions, std::uint64_t seed, bool evenMasses = false) {
    Random random(seed);
    Cloud cloud{.dimensions = dimensions};
    for (int i = 0; i < count * dimensions; ++i) cloud.features.push_back(random.uniform());
    for (int i = 0; i < count; ++i) cloud.masses.push_back(evenMasses ? 1 : random.uniform(0.2f, 1));
    const float total = std::accumulate(cloud.masses.begin(), cloud.masses.end(), 0.0f);
    for (float& mass : cloud.masses) mass /= total;
    return cloud;
}

double cost(const Cloud& from, int i, const Cloud& to, int j) {
    double sum = 0;
    for (int d = 0; d < from.dimensions; ++d) sum += std::pow(from.point(i)[d] - to.point(j)[d], 2.0);
    return sum;
}

/// One entry of the plan, by its definition.
double carried(const Cloud& from, int i, const Cloud& to, int j, const Transport& plan) {
    return from.masses[i] * to.masses[j] *
           std::exp((plan.from[i] + plan.to[j] - cost(from, i, to, j)) / std::pow(plan.blur, 2.0));
}

/// The cheapest one-to-one assignment, by trying them all.
std::vector<int> exactAssignment(const Cloud& from, const Cloud& to) {
    std::vector<int> order(from.size()), best;
    std::iota(order.begin(), order.end(), 0);
    double least = HUGE_VAL;
    do {
        double total = 0;
        for (int i = 0; i < from.size(); ++i) total += cost(from, i, to, order[i]);
        if (total < least) least = total, best = order;
    } while (std::next_permutation(order.begin(), order.end()));
    return best;
}

} // namespace

class SinkhornTest : public QObject {
    Q_OBJECT

    void compareWithTorch(neural::Device device) {
        Networks networks(device);
        const Cloud from = randomCloud(400, 4, 1), to = randomCloud(300, 4, 2);
        for (const auto reach : {std::optional<float>(), std::optional(0.3f)}) {
            SinkhornOptions options{.blur = 0.1f, .reach = reach, .tolerance = 1e-4f, .maxIterations = 1000};
            const auto ours = solveTransport(from, to, options);
            const auto torch = solveTransportOnTorch(networks, from, to, options);
            VERIFY_OK(torch);
            const auto a = destinations(from, to, *ours), b = destinations(from, to, *torch);
            for (int i = 0; i < from.size(); ++i) {
                VERIFY_BELOW((a[i].position - b[i].position).norm(), 1e-3);
                VERIFY_BELOW(std::abs(a[i].share - b[i].share), 1e-2);
            }
        }
    }

private Q_SLOTS:
    void smallBlurGivesTheExactPlan() {
        for (int seed = 0; seed < 6; ++seed) {
            const Cloud from = randomCloud(7, 3, 2 * seed, true), to = randomCloud(7, 3, 2 * seed + 1, true);
            const auto plan = solveTransport(from, to, {.blur = 0.01f, .tolerance = 1e-4f, .maxIterations = 2000});
            VERIFY_OK(plan);
            const auto exact = exactAssignment(from, to);
            const auto arrivals = destinations(from, to, *plan);
            for (int i = 0; i < from.size(); ++i) {
                VERIFY_BELOW(std::abs(carried(from, i, to, exact[i], *plan) / from.masses[i] - 1), 0.01);
                VERIFY_BELOW((arrivals[i].position - Vec3(to.point(exact[i]))).norm(), 0.01);
            }
        }
    }

    void planMeetsItsMarginals_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("dimensions");
        QTest::addColumn<float>("blur");
        QTest::newRow("one point") << 1 << 3 << 0.05f;
        QTest::newRow("part of a block") << 21 << 3 << 0.05f;
        QTest::newRow("coarse to fine") << 700 << 3 << 0.05f;
        QTest::newRow("a blur at which exp(-cost) is zero") << 300 << 3 << 0.008f;
        QTest::newRow("nine features") << 500 << 9 << 0.1f;
    }

    void planMeetsItsMarginals() {
        QFETCH(int, count);
        QFETCH(int, dimensions);
        QFETCH(float, blur);
        const Cloud from = randomCloud(count, dimensions, 5), to = randomCloud(count + 13, dimensions, 6);
        const auto plan = solveTransport(from, to, {.blur = blur, .tolerance = 2e-3f, .maxIterations = 5000});
        VERIFY_OK(plan);
        std::vector<double> missing(to.masses.begin(), to.masses.end());
        for (int i = 0; i < from.size(); ++i) {
            double sent = 0;
            for (int j = 0; j < to.size(); ++j) {
                const double mass = carried(from, i, to, j, *plan);
                sent += mass, missing[j] -= mass;
            }
            VERIFY_BELOW(std::abs(sent / from.masses[i] - 1), 2e-3);
        }
        double misplaced = 0;
        for (const double mass : missing) misplaced += std::abs(mass);
        VERIFY_BELOW(misplaced, 5e-3);
    }

    void reachLeavesFarMassBehind() {
        Cloud from = randomCloud(200, 3, 7, true);
        const Cloud to = from;
        from.features[0] += 5;
        const auto arrivals = destinations(from, to, *solveTransport(from, to, {.blur = 0.05f, .reach = 0.3f}));
        VERIFY_BELOW(arrivals[0].share, 1e-3);
        VERIFY_BELOW(std::abs(arrivals[1].share - 1), 0.2);
    }

    void selfTransportShowsTheInwardPull() {
        const Cloud cloud = randomCloud(600, 3, 8, true);
        Cloud shifted = cloud;
        for (int i = 0; i < cloud.size(); ++i) shifted.features[3 * i] += 0.1f;
        const SinkhornOptions options{.blur = 0.2f, .tolerance = 1e-4f};
        const auto arrivals = destinations(cloud, shifted, *solveTransport(cloud, shifted, options));
        const auto pulled = destinations(cloud, cloud, selfTransport(cloud, options));
        float worstPlain = 0;
        for (int i = 0; i < cloud.size(); ++i) {
            worstPlain = std::max(worstPlain, (arrivals[i].position - Vec3(shifted.point(i))).norm());
            VERIFY_BELOW((arrivals[i].position - pulled[i].position - Vec3(0.1f, 0, 0)).norm(), 0.01);
        }
        QVERIFY(worstPlain > 0.08f);
    }

    void threadsDoNotChangeThePlan() {
        const Cloud from = randomCloud(1500, 3, 9), to = randomCloud(1400, 3, 10);
        const SinkhornOptions options{.blur = 0.05f, .maxIterations = 5};
        setThreadCount(1);
        const auto alone = solveTransport(from, to, options);
        setThreadCount(3);
        const auto together = solveTransport(from, to, options);
        setThreadCount(0);
        QVERIFY(alone->from == together->from && alone->to == together->to);
    }

    void everyBoneGetsTheSameMass() {
        Weights parts(110, 2);
        for (int point = 0; point < 110; ++point) {
            std::vector<Influence> shares{{point < 90 ? 0 : 2, 1}, {1, point >= 80 && point < 100 ? 1.5f : 0}};
            parts.set(point, shares);
        }
        const auto masses = equalBoneMasses(parts, 4);
        for (int bone = 0; bone < 3; ++bone) {
            float mass = 0;
            for (int point = 0; point < 110; ++point) mass += masses[point] * parts.of(point, bone);
            VERIFY_BELOW(std::abs(mass - 1 / 3.0f), 0.01);
        }
    }

    void torchAgreesOnTheCpu() { compareWithTorch(neural::Device::Cpu); }

    void torchAgreesOnCuda() {
        if (!Networks(neural::Device::Cuda).device()) QSKIP("There is no CUDA device.");
        compareWithTorch(neural::Device::Cuda);
    }
};

QTEST_APPLESS_MAIN(SinkhornTest)
#include "sinkhorn_test.moc"
