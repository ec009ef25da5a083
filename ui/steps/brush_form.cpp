#include "ui/steps/brush_form.h"

#include "ui/tools/editor.h"

#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace marrow {
namespace {

class BrushForm {
    Q_DECLARE_TR_FUNCTIONS(marrow::BrushForm)
};

/// The number shows the setting times `unit()`.
QDoubleSpinBox* addRow(QGridLayout* grid, Editor& editor, const QString& name, float ToolSettings::*setting,
                       float least, float most, const std::function<float()>& unit) {
    constexpr float steps = 200;
    auto* slider = new QSlider(Qt::Horizontal);
    auto* number = new QDoubleSpinBox;
    slider->setRange(0, steps);
    slider->setAccessibleName(name);
    slider->setFocusPolicy(Qt::TabFocus);
    number->setAccessibleName(name);
    number->setKeyboardTracking(false);
    number->setFixedWidth(number->fontMetrics().horizontalAdvance("000.0 cm") + 26);
    const int row = grid->rowCount();
    grid->addWidget(new QLabel(name), row, 0);
    grid->addWidget(slider, row, 1);
    grid->addWidget(number, row, 2);
    const auto show = [=, &editor] {
        const QSignalBlocker quietSlider(slider), quietNumber(number);
        const float value = editor.settings().*setting;
        slider->setValue(qRound(steps * (value - least) / (most - least)));
        number->setRange(least * unit(), most * unit());
        number->setValue(value * unit());
    };
    show();
    QObject::connect(&editor, &Editor::changed, slider, show);
    QObject::connect(slider, &QSlider::valueChanged, &editor, [=, &editor](int value) {
        editor.set(setting, std::lerp(least, most, static_cast<float>(value) / steps));
    });
    QObject::connect(number, &QDoubleSpinBox::valueChanged, &editor,
                     [=, &editor](double value) { editor.set(setting, static_cast<float>(value) / unit()); });
    return number;
}

} // namespace

QWidget* newBrushForm(Editor& editor, bool withStrength) {
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    QDoubleSpinBox* radius = addRow(grid, editor, BrushForm::tr("Radius"), &ToolSettings::brushSize, smallestBrush,
                                    largestBrush, [&editor] { return 100 * editor.characterSize(); });
    radius->setDecimals(1);
    radius->setSingleStep(0.5);
    radius->setSuffix(" cm");
    if (!withStrength) return form;
    radius->setObjectName("brushRadius");
    QDoubleSpinBox* strength =
        addRow(grid, editor, BrushForm::tr("Strength"), &ToolSettings::brushStrength, 0, 1, [] { return 1.0f; });
    strength->setObjectName("brushStrength");
    strength->setSingleStep(0.05);
    return form;
}

} // namespace marrow
