#include "ui/viewport/frame_source.h"

#include "ui/document/wording.h"

#include <QElapsedTimer>

namespace marrow {

FrameSource::FrameSource(bool shared) : renderer_(&thread_), shared_(shared) {
    worker_.moveToThread(&thread_);
    connect(
        &thread_, &QThread::finished, &worker_, [this] { renderer_.release(); }, Qt::DirectConnection);
    thread_.start();
    stillness_.setSingleShot(true);
    stillness_.setInterval(180);
    connect(&stillness_, &QTimer::timeout, this, [this] {
        if (!busy_ && !held_ && draftShown_) draw(frame_.view, Quality::Final);
    });
}

FrameSource::~FrameSource() {
    thread_.quit();
    thread_.wait();
}

void FrameSource::request(View view, float pixelRatio) {
    if (broken_) return;
    wanted_ = std::move(view);
    pixelRatio_ = pixelRatio;
    next();
}

void FrameSource::setHeld(bool held) {
    held_ = held;
    next();
}

void FrameSource::next() {
    if (busy_) return;
    if (!wanted_) return draftShown_ ? stillness_.start() : stillness_.stop();
    const bool fast = finalIsFast_ && wanted_->rig.scene == frame_.view.rig.scene;
    draw(*std::exchange(wanted_, std::nullopt), fast ? Quality::Final : Quality::Draft);
}

void FrameSource::draw(View view, Quality quality) {
    busy_ = true;
    stillness_.stop();
    QMetaObject::invokeMethod(&worker_, [this, view = std::move(view), quality, ratio = pixelRatio_] {
        QElapsedTimer clock;
        clock.start();
        const Result<Frame> frame = drawn(view, ratio, quality);
        QMetaObject::invokeMethod(this,
                                  [this, frame, quality, took = clock.elapsed()] { receive(frame, quality, took); });
    });
}

Result<FrameSource::Frame> FrameSource::drawn(const View& view, float pixelRatio, Quality quality) {
    try {
        if (shared_) {
            const auto picture = renderer_.drawShared(view, pixelRatio, quality);
            if (!picture) return picture.error();
            return Frame{view, {}, *picture, QSizeF(picture->pixels) / pixelRatio};
        }
        const auto image = renderer_.draw(view, pixelRatio, quality);
        if (!image) return image.error();
        return Frame{view, *image, {}, image->deviceIndependentSize()};
    } catch (const std::bad_alloc&) {
        return Error{Problem::TooLarge,
                     Message::tr("There is not enough memory. Close other programs or use a lighter mesh.")};
    }
}

void FrameSource::receive(Result<Frame> frame, Quality quality, qint64 milliseconds) {
    busy_ = false;
    broken_ = !frame;
    draftShown_ = frame && quality == Quality::Draft;
    if (quality == Quality::Final) finalIsFast_ = milliseconds < 17;
    if (broken_) {
        wanted_.reset();
        Q_EMIT failed(worded(frame.error().message));
        return;
    }
    frame_ = std::move(*frame);
    next();
    Q_EMIT arrived();
}

} // namespace marrow
