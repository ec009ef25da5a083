#pragma once

#include "ui/tools/editor.h"

#include <QCoreApplication>

namespace marrow {

/// The edits that menus and panels make to the selected joint. Each is one undo step, and does nothing without a
/// selection. Pinning, locking, adding, inserting and removing reach every selected joint and, like moving, the twins
/// while mirroring is on.
class JointCommands {
    Q_DECLARE_TR_FUNCTIONS(marrow::JointCommands)

public:
    explicit JointCommands(Editor& editor) : editor_(editor), document_(editor.document()) {}

    void moveTo(const Vec3& position) const;
    void setRoll(float roll) const;
    void rename(const QString& name) const;
    void setParent(int parent) const;
    void setKind(JointKind kind) const;
    void setPinned(bool pinned) const;
    void setLocked(bool locked) const;
    [[nodiscard]] bool isLocked(int joint) const;
    [[nodiscard]] bool acceptsPaint(int joint) const;

    void addChild() const; ///< Without a selection: a new root in the middle of the character.
    void insertAbove() const;
    void remove() const;

    /// Asks for a click on the mesh, and binds the loose piece there to the joint.
    void bindPiece() const;
    void forgetPainting() const;

private:
    /// `edit` applied to each selected joint and, if mirrored, to its twin.
    [[nodiscard]] Rig onBothSides(const std::function<Rig(Rig, int)>& edit) const;

    Editor& editor_;
    Document& document_;
};

} // namespace marrow
