#include "ui/panels/style_library.h"

#include "core/io/style_file.h"
#include "ui/document/wording.h"

#include <QDir>

namespace marrow {
namespace {

constexpr int styleRole = Qt::UserRole, fileRole = Qt::UserRole + 1;

QString extension() {
    return QString::fromUtf8(styleExtension.data(), styleExtension.size());
}

void showSaved(QListWidgetItem& item, const QString& file) {
    item.setData(fileRole, file);
    QFont font = item.font();
    font.setItalic(file.isEmpty());
    item.setFont(font);
}

} // namespace

StyleLibrary::StyleLibrary(QString folder, const std::function<void(const Error&)>& unreadable)
    : folder_(std::move(folder)) {
    setAccessibleName(tr("Style library"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({80, 80});
    setGridSize({112, 88 + fontMetrics().height()});
    setTextElideMode(Qt::ElideMiddle);
    setFixedHeight(gridSize().height() + 12);
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*" + extension()}, QDir::Files, QDir::Name)) {
        auto style = readStyle(pathOf(file.filePath()));
        if (style)
            list(std::make_shared<const Style>(std::move(*style)), file.filePath());
        else
            unreadable(style.error());
    }
}

QListWidgetItem* StyleLibrary::list(std::shared_ptr<const Style> style, const QString& file) {
    QPixmap thumbnail;
    thumbnail.loadFromData(QByteArray::fromStdString(style->thumbnail), "PNG");
    auto* item = new QListWidgetItem(thumbnail, QString::fromStdString(style->name), this);
    item->setData(styleRole, countOf(styles_));
    showSaved(*item, file);
    styles_.push_back(std::move(style));
    return item;
}

std::shared_ptr<const Style> StyleLibrary::chosen() const {
    const auto items = selectedItems();
    return items.isEmpty() ? nullptr : styles_[items[0]->data(styleRole).toInt()];
}

bool StyleLibrary::chosenIsSaved() const {
    return chosen() && !selectedItems()[0]->data(fileRole).toString().isEmpty();
}

void StyleLibrary::add(std::shared_ptr<const Style> style) {
    setCurrentItem(list(std::move(style), {}));
}

void StyleLibrary::choose(const std::shared_ptr<const Style>& style) {
    if (style == chosen()) return;
    if (!style) return clearSelection();
    for (int row = 0; row < count(); ++row)
        if (styles_[item(row)->data(styleRole).toInt()] == style)
            return setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    add(style);
}

Status StyleLibrary::saveChosen() {
    QString stem = QString::fromStdString(chosen()->name).left(50);
    for (QChar& letter : stem)
        if (!letter.isLetterOrNumber() && letter != '-' && letter != ' ') letter = '_';
    if (stem.isEmpty()) stem = "style";
    const QDir folder(folder_);
    folder.mkpath("."); // If this fails, writing says why.
    QString file = folder.filePath(stem + extension());
    for (int copy = 2; QFile::exists(file); ++copy)
        file = folder.filePath(stem + " " + QString::number(copy) + extension());
    const Status written = writeStyle(*chosen(), pathOf(file));
    if (written) showSaved(*selectedItems()[0], file);
    return written;
}

bool StyleLibrary::removeChosen() {
    QListWidgetItem* item = selectedItems()[0];
    const QString file = item->data(fileRole).toString();
    if (QFile::exists(file) && !QFile::moveToTrash(file)) return false;
    const int index = item->data(styleRole).toInt();
    setCurrentItem(nullptr);
    clearSelection();
    delete item;
    styles_[index] = nullptr;
    return true;
}

} // namespace marrow
