#include "ui/window/theme.h"

#include "ui/document/wording.h"

#include <QApplication>
#include <QPalette>

namespace marrow {

void applyTheme() {
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(62, 65, 72), QColor(48, 50, 56));
    const QColor text(224, 226, 231), dimmed(128, 132, 141);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dimmed);
    }
    palette.setColor(QPalette::Base, QColor(34, 36, 41));
    palette.setColor(QPalette::AlternateBase, QColor(39, 41, 46));
    palette.setColor(QPalette::ToolTipBase, QColor(24, 25, 29));
    palette.setColor(QPalette::PlaceholderText, dimmed);
    palette.setColor(QPalette::Highlight, QColor(52, 112, 196));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(110, 180, 255));
    palette.setColor(QPalette::Disabled, QPalette::Light, QColor(48, 50, 56));
    QApplication::setPalette(palette);
    qApp->setStyleSheet(R"(
        QToolBar { border: none; border-bottom: 1px solid #202226; padding: 3px; spacing: 2px; }
        QToolBar > QToolButton { border: 1px solid transparent; border-radius: 4px; padding: 3px; }
        QToolBar > QToolButton:hover { background: #444850; }
        QToolBar > QToolButton:checked { background: #2f5c99; }
        QToolBar > QToolButton:focus { border-color: #6eb4ff; }
        QStatusBar::item { border: none; }
        QPushButton#primary { background: #3470c4; color: white; border: 1px solid #3470c4; border-radius: 4px;
                              padding: 7px 16px; font-weight: bold; }
        QPushButton#primary:hover { background: #4281d8; }
        QPushButton#primary:focus { border-color: white; }
        QPushButton#primary:disabled { background: #3e4148; border-color: #3e4148; color: #80848d; }
        #banner { background: #702c32; }
    )");
    QApplication::setWindowIcon(themeIcon("marrow"));
}

QIcon themeIcon(const QString& name) {
    return QIcon(textOf(dataPath("resources/icons")) + "/" + name + ".svg");
}

} // namespace marrow
