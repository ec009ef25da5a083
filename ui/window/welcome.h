#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace marrow {

/// What the empty viewport offers: to open a file, or to try the sample.
class Welcome final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::Welcome)

public:
    Welcome(QAction* open, QAction* sample, QWidget* viewport);
};

} // namespace marrow
