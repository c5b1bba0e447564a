#include "recorder/collector.hpp"

namespace footfall::recorder {
namespace {

constexpr const char* too_many_names = "a file holds at most 65,535 different names, and as many states";
constexpr std::size_t max_tags = 1000;

session::Point read_point(Arguments& in) { return {in.number(), in.number(), in.number()}; }

}  // namespace

Collector::Collector(session::LastIds ids, std::string level, std::string build, Status& status)
    : builder_(std::move(ids)), status_(status), session_(builder_.add_session()) {
    session::Session& row = edit_session();
    row.level = std::move(level);
    row.build = std::move(build);
    row.started_at = session::iso_utc(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

void Collector::collect(const Word* record) {
    ++records_;
    const Header header = unpack_header(*record);
    const Arguments in(record);
    switch (header.message) {
        case Message::position:
        case Message::pose: return collect_sample(header, in);
        case Message::event:
        case Message::details: return collect_event(header, in);
        case Message::number: return collect_number(header, in);
        default: return collect_declaration(header, in);
    }
}

void Collector::exchange_counters() {
    status_.positions.store(positions_, std::memory_order_relaxed);
    status_.events.store(events_, std::memory_order_relaxed);
    const std::pair losses(status_.dropped.load(), status_.skipped.load());
    if (std::exchange(stored_losses_, losses) == losses) return;
    edit_session().dropped = static_cast<std::int64_t>(losses.first);
    edit_session().skipped = static_cast<std::int64_t>(losses.second);
}

Load Collector::take_all() { return {builder_.waiting_bytes(), records_taken_ = records_, builder_.take_all()}; }

Load Collector::take_finished() { return {builder_.waiting_bytes(), records_taken_, builder_.take_finished()}; }

void Collector::collect_sample(const Header& header, Arguments in) {
    const session::ActorId actor = actors_[header.actor];
    if (header.after_break) builder_.add_break(actor);
    session::Sample sample{.t = in.number(), .place = read_point(in)};
    if (header.message == Message::pose) {
        sample.yaw = in.number();
        sample.pitch = in.number();
        const std::string_view state = in.text();
        sample.state = builder_.state(state);
        if (sample.state == 0 && !state.empty()) return status_.skip(too_many_names);
    }
    builder_.add_sample(actor, sample);
    ++positions_;
}

void Collector::collect_event(const Header& header, Arguments in) {
    bool named = true;
    const auto read_name = [&] {
        const std::string_view text = in.text();
        const session::NameId id = builder_.name(text);
        named = named && (id != 0 || text.empty());
        return id;
    };
    session::Event event;
    event.actor = actors_[header.actor];
    event.t = in.number();
    event.place = read_point(in);
    event.kind = read_name();
    if (header.message == Message::details) {
        event.weapon = read_name();
        event.other_actor = actors_[in.integer()];
        event.other_place = read_point(in);
        event.value = in.number();
        event.fields.resize(in.integer());
        for (session::Field& field : event.fields) {
            field.name = read_name();
            const std::string_view text = in.text();
            const double number = in.number();
            field.value = number;
            if (std::isnan(number)) field.value = std::string(text);
        }
    }
    if (!named) return status_.skip(too_many_names);
    builder_.add_event(std::move(event));
    ++events_;
}

void Collector::collect_number(const Header& header, Arguments in) {
    const session::Reading reading{in.number(), in.number()};
    const session::NameId name = builder_.name(in.text());
    if (name == 0) return status_.skip(too_many_names);
    builder_.add_reading(actors_[header.actor], name, reading);
}

void Collector::collect_declaration(const Header& header, Arguments in) {
    if (header.message == Message::actor) {
        if (actors_.size() <= header.actor) actors_.resize(header.actor + 1);
        actors_[header.actor] = builder_.add_actor(session_, std::string(in.text()));
    } else if (header.message == Message::describe) {
        session::Actor& actor = builder_.edit_actor(actors_[header.actor]);
        Word given = in.integer();
        for (std::string* part : {&actor.tester, &actor.role, &actor.team}) {
            const std::string_view text = in.text();
            if ((given & 1U) != 0) *part = text;
            given >>= 1U;
        }
    } else if (header.message == Message::tag) {
        auto& tags = edit_session().tags;
        const std::string key(in.text());
        if (tags.size() == max_tags && !tags.contains(key)) return status_.skip("a session holds at most 1,000 tags");
        tags[key] = in.text();
    } else {
        const std::string_view name = in.text();
        if (const auto frame = session::find_frame(name, in.number())) builder_.set_frame(session_, *frame);
    }
}

}  // namespace footfall::recorder
