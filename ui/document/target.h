#pragma once

#include <QObject>
#include <memory>

namespace marrow {

struct Skeleton;
struct Style;

/// What the character is being made for: an engine, or the artist's own rig. Rigging and exporting obey it. It
/// outlasts the document, so that one choice serves a row of characters, and it is no part of the history.
class Target final : public QObject {
    Q_OBJECT

public:
    struct Engine {
        QString preset, name;
        QString format; ///< The extension that suits it best.
    };
    [[nodiscard]] static std::vector<Engine> engines();

    Target(); ///< As it was last remembered, without a style.
    void remember() const;

    /// Takes the engine's preset and format, and removes any style.
    void choose(const Engine& engine);

    /// A preset's name or file, or empty to keep names and axes. Null if the user has made no choice.
    [[nodiscard]] const QString& preset() const { return preset_; }
    void setPreset(const QString& preset);
    /// Without a choice it is `game` for our own rigs, and none for a skeleton that an artist named.
    [[nodiscard]] QString presetFor(const Skeleton& skeleton) const;

    [[nodiscard]] const QString& format() const { return format_; }
    void setFormat(const QString& format);

    /// The style in force, or null. Setting one drops the preset, which would rename its bones.
    [[nodiscard]] const std::shared_ptr<const Style>& style() const { return style_; }
    void setStyle(std::shared_ptr<const Style> style);
    /// Whether the style in force has yet to give `skeleton` its joints.
    [[nodiscard]] bool awaitsRigging(const Skeleton& skeleton) const;

    /// "Unreal", the style's name, a preset's, or empty.
    [[nodiscard]] QString name() const;

    bool placementOnly = false; ///< Whether the style only moves our own joints,
    float strength = 1;         ///< and how far.

Q_SIGNALS:
    void changed();

private:
    QString preset_, format_;
    std::shared_ptr<const Style> style_;
};

} // namespace marrow
