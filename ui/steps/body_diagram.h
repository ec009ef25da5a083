#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace marrow {

class Document;

/// A person from the front, between two large hands, to pick a humanoid's joints from. Ctrl+click picks several.
class BodyDiagram final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::BodyDiagram)

public:
    explicit BodyDiagram(Document& document);

    /// Where the joint of that role is drawn.
    [[nodiscard]] QPoint placeOf(const std::string& role) const;

private:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] int jointAt(const QPointF& place) const;

    Document& document_;
    int hovered_ = -1;
};

} // namespace marrow
