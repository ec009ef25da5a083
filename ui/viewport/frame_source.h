#pragma once

#include "ui/render/renderer.h"

#include <QThread>
#include <QTimer>
#include <optional>

namespace marrow {

/// Turns views into images on a thread of its own, so that no mesh or driver can hold up the window. Of the views that
/// arrive while it draws, only the last is drawn. Where drawing is slow it sends drafts until things stand still.
class FrameSource final : public QObject {
    Q_OBJECT

public:
    struct Frame {
        View view;
        QImage image;         ///< Null if the frames are shared.
        SharedPicture shared; ///< Empty if they are not.
        QSizeF size;          ///< In the window's units.
    };

    /// With `shared`, pictures stay on the GPU.
    explicit FrameSource(bool shared);
    ~FrameSource() override;

    void request(View view, float pixelRatio);
    /// While the user holds something, nothing slow is begun.
    void setHeld(bool held);

    [[nodiscard]] bool shared() const { return shared_; }
    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] bool settled() const { return !busy_ && !wanted_ && !draftShown_; }

Q_SIGNALS:
    void arrived();
    void failed(const QString& reason); ///< Once; it draws nothing after that.

private:
    void draw(View view, Quality quality);
    [[nodiscard]] Result<Frame> drawn(const View& view, float pixelRatio, Quality quality); ///< On the thread.
    void receive(Result<Frame> frame, Quality quality, qint64 milliseconds);
    void next();

    QThread thread_;
    QObject worker_;
    Renderer renderer_; ///< Used on the thread.
    bool shared_;
    QTimer stillness_;
    Frame frame_;
    std::optional<View> wanted_;
    float pixelRatio_ = 1;
    bool busy_ = false, held_ = false, draftShown_ = false, finalIsFast_ = false, broken_ = false;
};

} // namespace marrow
