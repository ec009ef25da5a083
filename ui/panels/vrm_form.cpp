#include "ui/panels/vrm_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>

namespace marrow {
namespace {

QComboBox* choiceOf(std::initializer_list<std::pair<QString, const char*>> choices, const QVariant& remembered) {
    auto* box = new QComboBox;
    for (const auto& [text, value] : choices) box->addItem(text, QString(value));
    box->setCurrentIndex(std::max(box->findData(remembered.toString()), 0));
    return box;
}

std::string valueOf(const QComboBox* box) {
    return box->currentData().toString().toStdString();
}

QString joined(const std::vector<std::string>& authors) {
    QStringList names;
    for (const std::string& author : authors) names.append(QString::fromStdString(author));
    return names.join(", ");
}

} // namespace

VrmForm::VrmForm(const QSettings& settings)
    : QGroupBox(tr("VRM licence")), name_(new QLineEdit),
      author_(new QLineEdit(settings.value("vrmAuthor").toString())),
      users_(choiceOf({{tr("Only the author"), "onlyAuthor"},
                       {tr("People with a separate licence"), "onlySeparatelyLicensedPerson"},
                       {tr("Everyone"), "everyone"}},
                      settings.value("vrmUsers"))),
      commerce_(choiceOf({{tr("Not allowed"), "personalNonProfit"},
                          {tr("By individuals"), "personalProfit"},
                          {tr("By individuals and companies"), "corporation"}},
                         settings.value("vrmCommerce"))),
      changes_(choiceOf({{tr("Not allowed"), "prohibited"},
                         {tr("Allowed"), "allowModification"},
                         {tr("Allowed, and may be shared"), "allowModificationRedistribution"}},
                        settings.value("vrmChanges"))),
      credit_(new QCheckBox(tr("Credit is required"))), sharing_(new QCheckBox(tr("The file may be shared"))) {
    author_->setObjectName("vrmAuthor");
    credit_->setChecked(settings.value("vrmCredit", true).toBool());
    sharing_->setChecked(settings.value("vrmSharing", false).toBool());
    auto* form = new QFormLayout(this);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->addRow(tr("Avatar name"), name_);
    form->addRow(tr("Author"), author_);
    form->addRow(tr("Who may use it"), users_);
    form->addRow(tr("Commercial use"), commerce_);
    form->addRow(tr("Changes"), changes_);
    form->addRow(QString(), credit_);
    form->addRow(QString(), sharing_);
    usual_ = meta();
}

void VrmForm::startFrom(const Scene& scene) {
    const VrmMeta own = completed({}, scene);
    if (own == own_) return;
    if (!hasOwnTerms_ && own_.authors.empty()) usual_ = meta();
    own_ = own;
    hasOwnTerms_ = isAvatar(scene);
    VrmMeta terms = hasOwnTerms_ ? own : usual_;
    terms.name = own.name;
    if (!own.authors.empty()) terms.authors = own.authors;
    display(terms);
}

void VrmForm::display(const VrmMeta& terms) {
    name_->setText(QString::fromStdString(terms.name));
    author_->setText(joined(terms.authors));
    for (const auto& [box, value] : {std::pair{users_, terms.avatarPermission},
                                     {commerce_, terms.commercialUsage},
                                     {changes_, terms.modification}})
        box->setCurrentIndex(std::max(box->findData(QString::fromStdString(value)), 0));
    credit_->setChecked(terms.creditNotation != "unnecessary");
    sharing_->setChecked(terms.allowRedistribution.value_or(false));
}

VrmMeta VrmForm::meta() const {
    VrmMeta meta{.name = name_->text().trimmed().toStdString(),
                 .avatarPermission = valueOf(users_),
                 .commercialUsage = valueOf(commerce_),
                 .creditNotation = credit_->isChecked() ? "required" : "unnecessary",
                 .modification = valueOf(changes_),
                 .allowRedistribution = sharing_->isChecked()};
    const QString author = author_->text().trimmed();
    meta.authors = author == joined(own_.authors) ? own_.authors : std::vector{author.toStdString()};
    return meta;
}

void VrmForm::remember(QSettings& settings) const {
    if (hasOwnTerms_) return;
    if (own_.authors.empty()) settings.setValue("vrmAuthor", author_->text());
    settings.setValue("vrmUsers", users_->currentData());
    settings.setValue("vrmCommerce", commerce_->currentData());
    settings.setValue("vrmChanges", changes_->currentData());
    settings.setValue("vrmCredit", credit_->isChecked());
    settings.setValue("vrmSharing", sharing_->isChecked());
}

} // namespace marrow
