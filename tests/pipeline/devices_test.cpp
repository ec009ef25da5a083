#include "core/base/must.h"
#include "core/neural/networks.h"
#include "core/neural/safetensors.h"
#include "core/pipeline/rigging.h"
#include "core/pipeline/sample.h"
#include "core/rigging/label/label.h"
#include "tests/support/checks.h"

using namespace marrow;
using namespace marrow::neural;

namespace {

/// The largest difference, as a share of the largest value. An integer that differs counts as 1.
float disagreement(const Arrays& first, const Arrays& second) {
    float worst = 0;
    for (const auto& [name, array] : first) {
        const Array& other = second.at(name);
        if (array.shape != other.shape || array.integers != other.integers) return 1;
        float largest = 1, gap = 0;
        for (size_t index = 0; index < array.values.size(); ++index) {
            const float value = array.values[index], twin = other.values[index];
            if (value == twin) continue;
            if (!std::isfinite(value - twin)) return 1;
            largest = std::max(largest, std::abs(value));
            gap = std::max(gap, std::abs(value - twin));
        }
        worst = std::max(worst, gap / largest);
    }
    return worst;
}

/// Runs a network on the CPU, and keeps what it was asked, for another device to answer too.
class Witness final : public Network {
public:
    struct Call {
        Arrays inputs, outputs;
        bool cached = false;
        Cache before, after;
    };

    explicit Witness(std::unique_ptr<Network> network) : network_(std::move(network)) {}

    Arrays run(const Arrays& inputs, Cache* cache) override {
        Call call{inputs, {}, cache != nullptr, cache ? *cache : nullptr};
        call.outputs = network_->run(inputs, cache);
        call.after = cache ? *cache : nullptr;
        const std::scoped_lock lock(turn_);
        if (calls.size() < 8) calls.push_back(call);
        return call.outputs;
    }
    void train(const Arrays& batch, float learningRate) override { network_->train(batch, learningRate); }
    std::map<std::string, float> takeLosses() override { return network_->takeLosses(); }
    [[nodiscard]] Arrays state(bool optimiser) const override { return network_->state(optimiser); }
    void restore(const Arrays& state) override { network_->restore(state); }
    [[nodiscard]] Device device() const override { return Device::Cpu; }

    std::vector<Call> calls; ///< The first few.

private:
    std::unique_ptr<Network> network_;
    std::mutex turn_;
};

float worstReplay(const Witness& witness, Network& network) {
    std::map<Cache, Cache> caches; // The network's own, by the witness's.
    float worst = 0;
    for (const Witness::Call& call : witness.calls) {
        Cache cache = call.before ? caches.at(call.before) : nullptr;
        worst = std::max(worst, disagreement(call.outputs, network.run(call.inputs, call.cached ? &cache : nullptr)));
        caches[call.after] = cache;
    }
    return worst;
}

} // namespace

/// Every shipped network, on the inputs that real work gives it. Sinkhorn has no weights: sinkhorn_test compares it.
class DevicesTest : public QObject {
    Q_OBJECT

    Backend* backend_ = nullptr;
    std::map<std::string, std::shared_ptr<Witness>> witnesses_;

    void compareOn(Device device) {
        for (const auto& [name, witness] : witnesses_) {
            const auto network = backend_->create(name, device);
            network->restore(witness->state(false));
            QCOMPARE(network->device(), device);
            QVERIFY2(worstReplay(*witness, *network) < 5e-3f, name.c_str());
        }
    }

private Q_SLOTS:
    void initTestCase() {
        backend_ = must(neuralBackend());
        Networks networks(Device::Cpu);
        for (const Path& file : std::filesystem::directory_iterator(dataPath("models"))) {
            if (file.extension() != ".safetensors" || file.stem() == "face_template") continue; // That is a mesh.
            const std::string name = file.stem().string();
            witnesses_[name] = std::make_shared<Witness>(backend_->create(name, Device::Cpu));
            witnesses_[name]->restore(must(readTensors(file)).arrays);
            networks.use(name, witnesses_[name]);
        }
        const Rig person{std::make_shared<Scene>(sampleCharacter())};
        const Rig dog{std::make_shared<Scene>(sampleAnimal())};
        const Rig rigged = must(rigCharacter(networks, person, {.face = true})).rig;
        QCOMPARE(withRoles(networks, rigged, {.useNames = false, .keepRoles = false}).kind, BodyKind::Humanoid);
        VERIFY_OK(rigCharacter(networks, dog, {.kind = BodyKind::Creature}));
        VERIFY_OK(
            rigCharacter(networks, dog, {.kind = BodyKind::Creature, .creatureMethod = CreatureMethod::Hourglass}));
    }

    void everyNetworkWasRun() {
        QVERIFY(witnesses_.size() > 1);
        for (const auto& [name, witness] : witnesses_) QVERIFY2(!witness->calls.empty(), name.c_str());
    }

    void otherWeightsAreToldApart() {
        QVERIFY(worstReplay(*witnesses_.at("skin"), *backend_->create("skin", Device::Cpu, 1)) > 0.05f);
    }

    void theCpuAgreesWithItself() { compareOn(Device::Cpu); }

    void cudaAgreesWithTheCpu() {
        if (!backend_->hasCuda()) QSKIP("There is no CUDA device.");
        compareOn(Device::Cuda);
    }
};

QTEST_APPLESS_MAIN(DevicesTest)
#include "devices_test.moc"
