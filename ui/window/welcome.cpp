#include "ui/window/welcome.h"

#include "ui/window/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace marrow {

Welcome::Welcome(QAction* open, QAction* sample, QWidget* viewport) {
    auto* logo = new QLabel;
    logo->setPixmap(themeIcon("marrow").pixmap(72));
    auto* title = new QLabel(tr("Drop a character here"));
    QFont large = title->font();
    large.setPointSizeF(1.8 * large.pointSizeF());
    title->setFont(large);
    auto* formats = new QLabel("FBX · glTF · GLB · VRM · OBJ · PLY · STL · DAE");
    formats->setEnabled(false);

    auto* buttons = new QHBoxLayout;
    for (const auto& [text, action] : {std::pair(tr("Open a File…"), open), std::pair(tr("Try the Sample"), sample)}) {
        auto* button = new QPushButton(text);
        button->setObjectName("primary");
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    for (QLabel* label : {logo, title, formats}) column->addWidget(label, 0, Qt::AlignHCenter);
    column->addLayout(buttons);
    column->addSpacing(140);
    (new QVBoxLayout(viewport))->addWidget(this, 0, Qt::AlignCenter);
}

} // namespace marrow
