#include "ui/panels/swing_panel.h"

#include "core/animation/springs.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QSlider>

namespace marrow {
namespace {

class SwingPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::SwingPanel)

public:
    explicit SwingPanel(Workspace& workspace) : document_(workspace.document), form_(new QFormLayout(this)) {
        form_->setContentsMargins({});
        kind_->setObjectName("swingKind");
        form_->addRow(tr("Chains of"), kind_);
        addSlider("swingStiffness", tr("Stiffness"), &Fabric::stiffness, 4);
        addSlider("swingDamping", tr("Damping"), &Fabric::drag, 1);
        addSlider("swingGravity", tr("Gravity"), &Fabric::gravity, 2);
        connect(kind_, &QComboBox::currentIndexChanged, this, [this] { followDocument(); });
        connect(&document_, &Document::rigChanged, this, [this] { followDocument(); });
        followDocument();
    }

private:
    struct Setting {
        QSlider* slider;
        float Fabric::*field;
        float most;
    };
    static constexpr float steps = 100;

    static QString wordFor(const std::string& kind) {
        const std::map<std::string, QString> words{{"hair", tr("Hair")}, {"skirt", tr("Skirt")}, {"cape", tr("Cape")},
                                                   {"tail", tr("Tail")}, {"ear", tr("Ears")},    {"wing", tr("Wings")}};
        return words.contains(kind) ? words.at(kind) : tr("Other parts");
    }

    [[nodiscard]] Fabric fabric() const {
        return fabricOf(document_.rig(), kind_->currentData().toString().toStdString());
    }

    void addSlider(const char* name, const QString& label, float Fabric::*field, float most) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(name);
        slider->setRange(0, steps);
        form_->addRow(label, slider);
        settings_.push_back({slider, field, most});
        const auto commit = [this] { document_.commitPreview(tr("Change Swing")); };
        connect(slider, &QSlider::sliderReleased, this, commit);
        connect(slider, &QSlider::valueChanged, this, [=, this](int value) {
            Fabric changed = fabric();
            changed.*field = most * static_cast<float>(value) / steps;
            document_.preview({withFabric(document_.rig(), changed)});
            if (!slider->isSliderDown()) commit();
        });
    }

    void followDocument() {
        if (auto kinds = fabricKindsOf(document_.rig().skeleton); kinds != kinds_) {
            const QSignalBlocker quiet(kind_);
            kinds_ = std::move(kinds);
            kind_->clear();
            for (const std::string& kind : kinds_) kind_->addItem(wordFor(kind), QString::fromStdString(kind));
        }
        const Fabric shown = fabric();
        for (const auto& [slider, field, most] : settings_) {
            const QSignalBlocker quiet(slider);
            slider->setValue(qRound(steps * shown.*field / most));
        }
    }

    Document& document_;
    QFormLayout* form_;
    QComboBox* kind_ = new QComboBox;
    std::vector<std::string> kinds_;
    std::vector<Setting> settings_;
};

} // namespace

QWidget* makeSwingPanel(Workspace& workspace) {
    return new SwingPanel(workspace);
}

} // namespace marrow
