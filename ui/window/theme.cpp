#include "ui/window/theme.h"

#include "ui/document/wording.h"
#include "ui/panels/widgets.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace marrow {

void applyTheme() {
    QApplication::setStyle("Fusion");
    const QColor panel(35, 37, 42), text(224, 226, 231), dimmed(112, 116, 126);
    QPalette palette(QColor(53, 56, 64), panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dimmed);
    }
    palette.setColor(QPalette::Base, QColor(26, 27, 31));
    palette.setColor(QPalette::AlternateBase, QColor(31, 33, 37));
    palette.setColor(QPalette::ToolTipBase, QColor(20, 21, 25));
    palette.setColor(QPalette::PlaceholderText, QColor(150, 155, 166));
    palette.setColor(QPalette::Highlight, QColor(52, 112, 196));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(110, 180, 255));
    palette.setColor(QPalette::Disabled, QPalette::Light, panel);
    QApplication::setPalette(palette);
    if (QFile sheet(textOf(dataPath("resources/theme.qss"))); sheet.open(QFile::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()).replace("ICONS", textOf(dataPath("resources/icons"))));
    QApplication::setWindowIcon(themeIcon("marrow"));
}

} // namespace marrow
