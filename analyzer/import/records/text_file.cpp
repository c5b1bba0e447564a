#include "analyzer/import/records/text_file.hpp"

#include <QFile>
#include <QStringDecoder>

#include "schema/session/error.hpp"

namespace footfall::import {

using session::FileError;

constexpr qint64 stretch_bytes = 256 << 10;

QString qt_path(const std::filesystem::path& path) { return QString::fromStdString(session::to_utf8(path)); }

std::string ending_of(const std::filesystem::path& file) { return qt_path(file.extension()).toLower().toStdString(); }

struct TextFile::State {
    std::filesystem::path path;
    QFile file;
    QStringDecoder decoder;
    qint64 size = 0;
    bool finished = false;
};

TextFile::TextFile(const std::filesystem::path& file) : state_(std::make_unique<State>()) {
    session::require_content(file);
    state_->path = file;
    state_->file.setFileName(qt_path(file));
    if (!state_->file.open(QIODevice::ReadOnly)) throw FileError(file, state_->file.errorString().toStdString());
    state_->size = std::max<qint64>(state_->file.size(), 1);
    state_->decoder =
        QStringDecoder(QStringConverter::encodingForData(state_->file.peek(4)).value_or(QStringConverter::Utf8));
}

TextFile::~TextFile() = default;

void TextFile::read(std::string& text) {
    State& state = *state_;
    const bool first = state.file.pos() == 0;
    const QByteArray bytes = state.file.read(stretch_bytes);
    if (state.file.error() != QFile::NoError) throw FileError(state.path, state.file.errorString().toStdString());
    const QByteArray utf8 = QString(state.decoder(bytes)).toUtf8();
    // Zeros further on are what a power cut leaves, and spoil only their own line.
    if (state.decoder.hasError() || (first && utf8.left(32).contains('\0')))
        throw FileError(state.path, "this is not UTF-8 text; from a spreadsheet, save it as \"CSV UTF-8\"");
    state.finished = bytes.size() < stretch_bytes || state.file.atEnd();
    text.append(utf8.constData(), static_cast<std::size_t>(utf8.size()));
}

bool TextFile::finished() const { return state_->finished; }

double TextFile::progress() const {
    return std::min(1.0, static_cast<double>(state_->file.pos()) / static_cast<double>(state_->size));
}

std::string read_small_text(const std::filesystem::path& file) {
    TextFile source(file);
    std::string text;
    source.read(text);
    if (!source.finished()) throw FileError(file, "a file of this kind may be at most 256 KB");
    return text;
}

}  // namespace footfall::import
