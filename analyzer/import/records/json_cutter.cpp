#include "analyzer/import/records/json_cutter.hpp"

#include "analyzer/import/records/json_tree.hpp"
#include "analyzer/import/records/rows.hpp"
#include "analyzer/import/refusal.hpp"

namespace footfall::import {

JsonCutter::JsonCutter(TextFile& file, std::string start, std::size_t line)
    : file_(file), text_(std::move(start)), line_(line) {}

/// A value is parsed whole, which takes memory for each of its members. The first may be the whole log.
void JsonCutter::check_limits() const {
    const std::size_t bytes = at_ - start_;
    if (string_at_ < bytes && bytes - string_at_ > max_row_bytes)
        throw Refusal("a JSON string may be at most 1 MB", line_);
    if (values_ > 0 && (bytes > 16U << 20U || members_ > 2'000'000))
        throw Refusal("one of a series of JSON records may have at most 16 MB and 2 million values", start_line_);
    if (bytes > 256U << 20U || members_ > 20'000'000) {
        throw Refusal(
            "one JSON object may have at most 256 MB and 20 million values; write the records as JSON Lines, or as one "
            "array, and they may be any number",
            start_line_);
    }
}

inline bool JsonCutter::has_more() {
    while (at_ >= text_.size()) [[unlikely]] {
        if (file_.finished()) return false;
        check_limits();
        text_.erase(0, start_);
        at_ -= start_;
        start_ = 0;
        file_.read(text_);
    }
    return true;
}

std::optional<JsonCutter::Piece> JsonCutter::next() {
    if (!skip_to_value()) return {};
    if (text_[at_] != '{' && text_[at_] != '[') return skip_line();
    closers_.clear();
    sound_size_ = members_ = 0;
    previous_ = 0;
    Step step = Step::onward;
    while (step == Step::onward && has_more()) {
        const char letter = text_[at_];
        if (letter == '"') {
            string_at_ = at_ - start_;
            step = pass_string();
            string_at_ = SIZE_MAX;
        } else if (letter == '{' || letter == '[') {
            step = open(letter);
        } else if (letter == '}' || letter == ']') {
            step = close();
        } else if (static_cast<unsigned char>(letter) <= ' ') {
            line_ += letter == '\n' ? 1 : 0;
            ++at_;
            continue;
        }
        if (step == Step::broken) break;
        members_ += letter == ',' || letter == '{' || letter == '[' ? 1 : 0;
        previous_ = letter;
        previous_at_ = at_++ - start_;
    }
    ++values_;
    if (step != Step::closed) return salvage();
    one_line_each_ = line_ == start_line_;
    return Piece{std::string_view(text_).substr(start_, at_ - start_), start_line_};
}

bool JsonCutter::skip_to_value() {
    for (start_ = at_; has_more(); start_ = ++at_) {
        const char letter = text_[at_];
        start_line_ = line_;
        if (letter == '\n') {
            ++line_;
        } else if (letter == ']') {
            in_list_ = false;
        } else if (letter == '[' && !in_list_ && opens_list()) {
            in_list_ = true;
        } else if (static_cast<unsigned char>(letter) > ' ' && letter != ',' && letter != ';') {
            return true;
        }
    }
    return false;
}

/// An outermost array of objects or arrays is only a wrapper, and is never held whole.
bool JsonCutter::opens_list() {
    do {
        ++at_;
    } while (has_more() && static_cast<unsigned char>(text_[at_]) <= ' ');
    const bool list = at_ >= text_.size() || std::string_view("{[]").find(text_[at_]) != std::string_view::npos;
    at_ = start_;
    return list;
}

JsonCutter::Piece JsonCutter::skip_line() {
    while (has_more() && text_[at_] != '\n' && text_[at_] != '{') start_ = ++at_;
    // What stands before an object on its line is a logger's prefix.
    const bool prefix = at_ < text_.size() && text_[at_] == '{';
    return {.line = line_, .broken_line = prefix ? 0 : line_};
}

JsonCutter::Step JsonCutter::pass_string() {
    bool escaped = false;
    for (++at_; has_more() && text_[at_] != '\n'; ++at_) {
        if (!escaped && text_[at_] == '"') return Step::onward;
        escaped = !escaped && text_[at_] == '\\';
    }
    return Step::broken;
}

JsonCutter::Step JsonCutter::open(char bracket) {
    // A game that crashed mid-record starts its next on a new line, where no object belongs.
    const bool out_of_place = !closers_.empty() && (one_line_each_ || (closers_.back() == '}' && previous_ != ':'));
    if (bracket == '{' && out_of_place && at_line_start()) return Step::broken;
    if (closers_.size() == max_json_depth) throw Refusal("JSON may be nested at most 64 deep", line_);
    closers_ += bracket == '{' ? '}' : ']';
    return Step::onward;
}

JsonCutter::Step JsonCutter::close() {
    if (previous_ == ',') text_[start_ + previous_at_] = ' ';
    closers_.pop_back();
    if (closers_.empty()) return Step::closed;
    if (closers_.back() == ']') {
        sound_size_ = at_ + 1 - start_;
        sound_closers_ = closers_;
    }
    return Step::onward;
}

JsonCutter::Piece JsonCutter::salvage() {
    mended_.assign(text_, start_, sound_size_);
    if (sound_size_ > 0) mended_.append(sound_closers_.rbegin(), sound_closers_.rend());
    return {mended_, start_line_, at_line_start() && line_ > start_line_ ? line_ - 1 : line_};
}

}  // namespace footfall::import
