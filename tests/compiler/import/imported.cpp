#include "compiler/import/imported.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>

#include "clip/dump.hpp"
#include "pipeline/files.hpp"
#include "support/catch.hpp"

namespace import_test {
namespace {

// In the order of anim::Channel.
constexpr std::array<std::string_view, anim::channel_count> channel_names = {
    "x", "y", "scale_x", "scale_y", "red", "green", "blue", "opacity", "angle", "alpha", "frame", "visible"};

animc::Compilation compile_below(const Folder& folder, Strings sources, const Strings& excluded) {
  for (std::string& source : sources) source = folder.path(source);
  return animc::compile(animc::find_inputs(sources, excluded).files);
}

template <class Item>
Strings names_of(const std::vector<Item>& items) {
  Strings names;
  for (const Item& item : items) names.push_back(item.name);
  return names;
}

}  // namespace

Folder::Folder(std::initializer_list<std::pair<std::string, std::string>> names_and_bytes)
    : root_(fmt::format("{}/animc-import-{:x}", std::filesystem::temp_directory_path().string(),
                        std::random_device()())) {
  for (const auto& [name, bytes] : names_and_bytes) write(name, bytes);
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

void Folder::write(const std::string& name, const std::string& bytes) const {
  std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

Imported::Imported(const Folder& folder, const Strings& sources, const Strings& excluded)
    : Imported(compile_below(folder, sources, excluded)) {}

Imported::Imported(animc::Compilation compilation) : compilation_(std::move(compilation)) {
  for (const animc::Diagnostic& diagnostic : compilation_.diagnostics.kept()) {
    if (diagnostic.code->severity == animc::Severity::note) {
      notes_.push_back(diagnostic.message);
      continue;
    }
    codes_.emplace_back(diagnostic.code->id);
    messages_ += diagnostic.message + '\n';
  }
  if (blob().empty()) return;
  auto opened = anim::Bank::view(blob());
  if (!opened) FAIL(opened.error().message());
  bank_ = *std::move(opened);
}

std::string Imported::dump() const { return animc::dump(compilation_.clips); }

Strings Imported::rig_names() const { return names_of(compilation_.clips.rigs); }
Strings Imported::sheet_names() const { return names_of(compilation_.clips.sheets); }
Strings Imported::part_names(const std::string& rig_name) const { return names_of(rig(rig_name).parts); }

const animc::Rig& Imported::rig(const std::string& name) const {
  const std::size_t index = animc::index_by_name(compilation_.clips.rigs, name);
  if (index == compilation_.clips.rigs.size()) FAIL("there is no rig " << name << '\n' << messages_);
  return compilation_.clips.rigs[index];
}

Strings Imported::clip_names() const {
  Strings names;
  for (std::size_t index = 0; index < bank_.clip_count(); ++index)
    names.emplace_back(bank_.clip_at(index).name().text());
  return names;
}

anim::Clip Imported::clip(const std::string& name) const {
  const anim::Clip found = bank_.clip(name);
  if (!found) FAIL("there is no clip " << name << '\n' << messages_);
  return found;
}

double Imported::duration(const std::string& name) const { return anim::Milliseconds(clip(name).duration()).count(); }

anim::Value Imported::value(const std::string& name, double ms, const std::string& channel) const {
  const anim::Clip played = clip(name);
  std::vector<anim::Pose> nodes(1 + played.target_count()), values(played.value_count());
  played.sample(anim::Milliseconds(ms), nodes, values);
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (played.value_at(index).text() == channel) return values[index].value();
  }
  const std::size_t dot = channel.rfind('.');
  const std::string target = dot == std::string::npos ? "" : channel.substr(0, dot);
  const auto which =
      static_cast<anim::Channel>(std::ranges::find(channel_names, channel.substr(dot + 1)) - channel_names.begin());
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const std::string_view node = index == 0 ? "" : played.target_at(index - 1).text();
    if (node == target && nodes[index].has(which)) return {anim::Value::Kind::number, nodes[index][which]};
  }
  return {};
}

std::optional<double> Imported::number(const std::string& name, double ms, const std::string& channel) const {
  const anim::Value found = value(name, ms, channel);
  return found.kind == anim::Value::Kind::none ? std::nullopt : std::optional<double>(found.number);
}

Numbers Imported::numbers(const std::string& name, const Numbers& times, const std::string& channel) const {
  Numbers found;
  for (const double ms : times)
    found.push_back(std::round(number(name, ms, channel).value_or(unwritten) * 1000) / 1000);
  return found;
}

std::string Imported::label(const std::string& name, double ms, const std::string& channel) const {
  const anim::Value found = value(name, ms, channel);
  REQUIRE(found.kind == anim::Value::Kind::label);
  return std::string(found.label);
}

Numbers Imported::frames(const std::string& name, double beat) const {
  Numbers times;
  for (int count = 0; count * beat < duration(name); ++count) times.push_back((count + 0.5) * beat);
  return numbers(name, times, "frame");
}

Strings Imported::fired(const std::string& name, double ms) const {
  Strings events;
  anim::Player player;
  REQUIRE(player.on(anim::any_event, [&events](const anim::Event& event) {
    events.push_back(fmt::format("{}@{}", event.name.text(), anim::Milliseconds(event.at).count()));
  }));
  REQUIRE(player.play(clip(name)));
  REQUIRE(player.advance(anim::Milliseconds(ms)));
  return events;
}

std::string Imported::first_event_data() const { return compilation_.clips.clips.at(0).events.at(0).data->dump(); }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  std::size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  for (; at != std::string::npos; at = text.find(from, at + to.size())) text.replace(at, from.size(), to);
  return text;
}

std::string png(int width, int height) {
  constexpr std::size_t width_end = 20, height_end = 24;
  std::string bytes = animc::read_file(ANIMC_SOURCE_DIR "/tests/compiler/import/fixtures/a.png", 1024).value();
  for (std::size_t byte = 0; byte < 4; ++byte) {
    bytes[width_end - 1 - byte] = static_cast<char>(width >> (8 * byte));
    bytes[height_end - 1 - byte] = static_cast<char>(height >> (8 * byte));
  }
  return bytes;
}

std::string fixture(const std::string& file_name) {
  const std::string path = ANIMC_SOURCE_DIR "/tests/compiler/import/fixtures/" + file_name;
  std::string text = animc::read_file(path, animc::max_source_bytes).value();
  std::erase(text, '\r');  // Git may have changed the line ends.
  return text;
}

}  // namespace import_test
