#pragma once

#include <QApplication>

namespace marrow {

/// Qt, set up for Marrow's window: its name, its graphics, its theme and its language.
class Application final : public QApplication {
public:
    Application(int& argc, char** argv);
};

} // namespace marrow
