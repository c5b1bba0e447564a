#include "analyzer/import/records/json_reader.hpp"

#include <utility>

#include "analyzer/import/records/flattener.hpp"
#include "analyzer/import/records/json_cutter.hpp"
#include "analyzer/import/records/json_records.hpp"
#include "analyzer/import/records/printed_values.hpp"
#include "analyzer/import/refusal.hpp"

namespace footfall::import {
namespace {

constexpr std::size_t stretch_bytes = 512U << 10U;
constexpr std::size_t small_record_bytes = 4096;

class JsonReader final : public LogReader {
public:
    JsonReader(std::unique_ptr<TextFile> file, std::string start, std::size_t line)
        : file_(std::move(file)), cutter_(*file_, std::move(start), line) {}

    std::optional<Rows> read() override {
        if (finished_) return {};
        for (std::size_t steps = 0; !finished_ && flattener_.bytes() + steps < stretch_bytes; steps += 16) {
            if (!records_.empty()) {
                flatten(records_.front());
                if (++row_ < records_.front().rows) continue;
                records_.pop_front();
                row_ = 0;
            } else if (broken_line_ != 0) {
                flattener_.add_unreadable(std::exchange(broken_line_, 0), "it is cut short, or isn't JSON");
            } else {
                parse_next();
            }
        }
        Rows rows = flattener_.take();
        rows.progress = file_->progress();
        return rows;
    }

    [[nodiscard]] std::string form() const override { return "JSON"; }

private:
    void parse_next() {
        const auto piece = cutter_.next();
        finished_ = !piece;
        if (!piece) return;
        line_ = piece->line;
        broken_line_ = piece->broken_line;
        if (piece->text.empty()) return;
        if (const JsonNode* const root = tree_.parse(piece->text)) return find_records(*root, records_);
        // Godot prints a dictionary as JSON, but for its vectors.
        const bool has_vector =
            piece->text.find(": (") != std::string_view::npos || piece->text.find(": Vector") != std::string_view::npos;
        if (const auto values = named_values(has_vector && piece->text.size() <= small_record_bytes ? piece->text : "");
            !values.empty()) {
            for (const NamedValue& value : values) flattener_.add_plain(value.name, value.text);
            return flattener_.end_record(line_);
        }
        // Passing over a value that may hold a whole session would lose too much.
        if (piece->text.size() > small_record_bytes)
            throw Refusal("this isn't valid JSON, at or just after here", line_ + tree_.fault_line());
        flattener_.add_unreadable(line_ + tree_.fault_line(),
                                  "it isn't valid JSON (which has no decimal commas, and quotes around every name)");
        broken_line_ = 0;
    }

    void add_row_of_columns(const JsonRecord& record) {
        for (const JsonNode& column : *record.node) {
            const bool lines_up = column.size == record.rows + 1;
            if (lines_up || !column.nests()) flattener_.add_json(column.key, lines_up ? (&column)[1 + row_] : column);
        }
    }

    void add_under_header(const JsonNode& items, const JsonNode& header) {
        auto name = header.begin();
        for (auto item = items.begin(); item != items.end() && name != header.end(); ++item, ++name)
            flattener_.add_json((*name).text, *item);
    }

    void flatten(const JsonRecord& record) {
        const JsonNode& node = *record.node;
        const std::string_view array = record.around ? record.around->array : std::string_view();
        if (record.rows > 0) {
            add_row_of_columns(record);
        } else if (node.type == JsonNode::Type::array && record.around && record.around->header != nullptr) {
            add_under_header(node, *record.around->header);
        } else if (node.type == JsonNode::Type::object && !array.empty()) {
            for (const JsonNode& member : node) flattener_.add_json(name_within(array, member.key), member);
        } else if (node.type == JsonNode::Type::text) {
            flattener_.add_text("position", node.text, Flattener::Look::closely);
        } else {
            flattener_.add_json({}, node);
        }
        flattener_.end_own();
        if (record.around) {
            for (const auto& [name, text] : record.around->values) flattener_.add_plain(name, text);
        }
        flattener_.end_record(line_ + node.line, array);
    }

    std::unique_ptr<TextFile> file_;
    JsonCutter cutter_;
    JsonTree tree_;
    Flattener flattener_;
    std::deque<JsonRecord> records_;  ///< Of the tree, and not yet handed over.
    std::size_t line_ = 0;            ///< Where the tree's text starts.
    std::size_t row_ = 0;             ///< Of the first of those.
    std::size_t broken_line_ = 0;
    bool finished_ = false;
};

}  // namespace

std::unique_ptr<LogReader> read_json(std::unique_ptr<TextFile> file, std::string start, std::size_t line) {
    return std::make_unique<JsonReader>(std::move(file), std::move(start), line);
}

}  // namespace footfall::import
