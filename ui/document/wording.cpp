#include "ui/document/wording.h"

#include <QCoreApplication>
#include <QFile>

namespace marrow {

QString worded(const Message& message) {
    // lupdate files a text under either name, depending on how far it could follow the source's includes.
    QString wording = QCoreApplication::translate("marrow::Message", message.pattern.c_str());
    if (wording.toStdString() == message.pattern)
        wording = QCoreApplication::translate("Message", message.pattern.c_str());
    return QString::fromStdString(message.filled(wording.toStdString()));
}

Path pathOf(const QString& file) {
    return QFile::encodeName(file).toStdString();
}

QString textOf(const Path& path) {
    return QFile::decodeName(path.c_str());
}

} // namespace marrow
