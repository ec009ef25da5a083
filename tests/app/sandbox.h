#pragma once

#include "core/base/files.h"
#include "core/model/rig.h"
#include "tests/support/checks.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace marrow {

struct Run {
    int code = -1; ///< -1 if it crashed or hung.
    QString out, err;

    [[nodiscard]] QJsonObject json() const;
};

/// An empty folder in which the real program runs, with no display.
class Sandbox {
public:
    [[nodiscard]] Run run(const QStringList& arguments) const;
    /// Runs a bash script in which `marrow` is the program.
    [[nodiscard]] Run shell(const QString& script) const;
    void start(QProcess& process, const QString& program, const QStringList& arguments) const;

    [[nodiscard]] Path path(const QString& name) const;
    void write(const QString& name, std::string_view bytes) const; ///< Makes the folders that it needs.
    void write(const QString& name, const Rig& rig) const;
    [[nodiscard]] std::string bytes(const QString& name) const;
    [[nodiscard]] QJsonObject json(const QString& name) const;
    [[nodiscard]] Rig rig(const QString& name) const; ///< Empty if it cannot be read.
    /// The names in a folder, the hidden ones too, sorted.
    [[nodiscard]] QStringList list(const QString& folder = ".") const;

private:
    QTemporaryDir folder_;
};

/// The capsule humanoid: bare, and with its skeleton, each vertex bound to its nearest joint, and a clip "nod".
[[nodiscard]] Rig bareFigure();
[[nodiscard]] Rig riggedFigure();

[[nodiscard]] Vec3 pointOf(const QJsonValue& array);

} // namespace marrow

/// Fails the test, showing what the program said, unless it ended with this exit code.
#define VERIFY_EXIT(run, expected)                                                                                     \
    do {                                                                                                               \
        const marrow::Run ended = (run);                                                                               \
        QVERIFY2(ended.code == (expected), qPrintable(QString::number(ended.code) + ": " + ended.err));                \
    } while (false)
