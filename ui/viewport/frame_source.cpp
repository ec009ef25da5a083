#include "ui/viewport/frame_source.h"

#include "ui/document/wording.h"

#include <QElapsedTimer>

namespace marrow {

FrameSource::FrameSource() {
    worker_.moveToThread(&thread_);
    connect(
        &thread_, &QThread::finished, &worker_, [this] { renderer_.reset(); }, Qt::DirectConnection);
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
        Result<QImage> image = QImage();
        try {
            if (!renderer_) renderer_ = std::make_unique<Renderer>();
            image = renderer_->draw(view, ratio, quality);
        } catch (const std::bad_alloc&) {
            image = Error{Problem::TooLarge,
                          Message::tr("There is not enough memory. Close other programs or use a lighter mesh.")};
        }
        QMetaObject::invokeMethod(
            this, [this, view, image, quality, took = clock.elapsed()] { receive(view, image, quality, took); });
    });
}

void FrameSource::receive(View view, Result<QImage> image, Quality quality, qint64 milliseconds) {
    busy_ = false;
    broken_ = !image;
    draftShown_ = image && quality == Quality::Draft;
    if (quality == Quality::Final) finalIsFast_ = milliseconds < 17;
    if (broken_) {
        wanted_.reset();
        Q_EMIT failed(worded(image.error().message));
        return;
    }
    frame_ = {std::move(view), std::move(*image)};
    next();
    Q_EMIT arrived();
}

} // namespace marrow
