#pragma once

#include <QCoreApplication>
#include <QFrame>
#include <QListWidget>
#include <QStatusBar>

class QLabel;
class QProgressBar;
class QTimer;
class QToolButton;

/// The ways in which the window speaks to the user. None of them blocks.
namespace marrow {

class Document;
class Jobs;

/// A strip that shows the last failure until it is dismissed, the rig is edited or another file is open.
class FailureBanner final : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(marrow::FailureBanner)

public:
    explicit FailureBanner(Document& document);
};

/// Every warning and failure since the file was opened.
class WarningList final : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::WarningList)

public:
    explicit WarningList(Document& document);

private:
    void add(const QString& text);
};

/// The hint, the running job with its Cancel, and a count of the warnings that runs `showWarnings`.
class StatusBar final : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(marrow::StatusBar)

public:
    StatusBar(Jobs& jobs, const WarningList& warnings, const std::function<void()>& showWarnings);

    void setHint(const QString& hint);

private:
    void showJob();

    Jobs& jobs_;
    QLabel *hint_, *stage_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QTimer* poll_;
};

} // namespace marrow
