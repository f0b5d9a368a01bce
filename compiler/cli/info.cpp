#include <fmt/format.h>

#include "cli/blob_commands.hpp"
#include "cli/front_end.hpp"
#include "clip/json.hpp"
#include "clip/vocabulary.hpp"
#include "pipeline/files.hpp"
#include "report/render.hpp"

namespace animc::cli {
namespace {

std::string in_quotes(anim::Name name) { return json_string(name.text()); }

/// A blank line, a heading and some rows. Nothing if there are no rows.
template <class RowAt>
std::string table(std::string_view heading, std::size_t count, const RowAt& row_at) {
  std::string rows;
  for (std::size_t index = 0; index < count; ++index) rows += row_at(index);
  return rows.empty() ? rows : fmt::format("\n{}{}", heading, rows);
}

std::string summary(const anim::Bank& bank) {
  const anim::Capacity needs = bank.needs();
  std::string room = count_of(needs.targets, "target") + ", " + count_of(needs.values, "value");
  if (needs.points > 0) room += ", " + count_of(needs.parameters, "parameter") + ", " + count_of(needs.points, "point");
  if (needs.windows > 0) room += ", " + count_of(needs.windows, "window");
  return fmt::format("format version {}, {}, {}\nroom for a player of every clip: {}\n", bank.format_version(),
                     count_of(bank.bytes().size(), "byte"), count_of(bank.clip_count(), "clip"), room);
}

std::string clips(anim::BankView bank) {
  constexpr auto row = "{:>10}  {:<8}  {:>7}  {:>6}  {:>6}  {:>7}  {:>7}  {:>9}  {}\n";
  const std::string heading =
      fmt::format(row, "ms", "loop", "targets", "values", "events", "windows", "markers", "bytes", "clip");
  return table(heading, bank.clip_count(), [&](std::size_t index) {
    const anim::Clip clip = bank.clip_at(index);
    const double ms = anim::Milliseconds(clip.duration()).count();
    return fmt::format(row, clip.point_count() > 0 ? "blend" : fmt::format("{:.10g}", ms),
                       first_name(loop_names, static_cast<Loop>(clip.loop())), clip.target_count(), clip.value_count(),
                       clip.event_count(), clip.window_count(), clip.marker_count(), clip.byte_size(),
                       in_quotes(clip.name()));
  });
}

std::string blends(anim::BankView bank) {
  constexpr auto row = "{:>10}  {}\n";
  return table(fmt::format(row, "points", "blend, by its parameters"), bank.clip_count(), [&](std::size_t index) {
    const anim::Clip clip = bank.clip_at(index);
    if (clip.point_count() == 0) return std::string();
    std::string names = in_quotes(clip.name()) + " by " + in_quotes(clip.parameter_at(0));
    if (clip.parameter_count() > 1) names += " and " + in_quotes(clip.parameter_at(1));
    return fmt::format(row, clip.point_count(), names);
  });
}

std::string masks(anim::BankView bank) {
  constexpr auto row = "{:>10}  {}\n";
  return table(fmt::format(row, "targets", "mask"), bank.mask_count(), [&](std::size_t index) {
    const anim::Mask mask = bank.mask_at(index);
    std::size_t covered = 0;
    for (std::size_t target = 0; target < bank.target_count(); ++target)
      covered += mask.match(bank.target_at(target).text()).weight > 0 ? 1 : 0;
    return fmt::format(row, covered, in_quotes(mask.name()));
  });
}

std::string sheets(anim::BankView bank) {
  constexpr auto row = "{:>10}  {}\n";
  return table(fmt::format(row, "frames", "sheet"), bank.sheet_count(), [&](std::size_t index) {
    return fmt::format(row, bank.sheet(bank.sheet_at(index)).frames, in_quotes(bank.sheet_at(index)));
  });
}

std::string images(anim::BankView bank) {
  constexpr auto row = "{:>10}  {:>6}  {:>14}  {}\n";
  return table(fmt::format(row, "width", "height", "embedded bytes", "image"), bank.image_count(),
               [&](std::size_t index) {
                 const anim::Image image = bank.image_at(index);
                 return fmt::format(row, image.width(), image.height(), image.bytes().size(), in_quotes(image.name()));
               });
}

std::string rigs(anim::BankView bank) {
  constexpr auto row = "{:>10}  {:>17}  {}\n";
  return table(fmt::format(row, "parts", "bytes a character", "rig"), bank.rig_count(), [&](std::size_t index) {
    const anim::Rig rig = bank.rig_at(index);
    return fmt::format(row, rig.part_count(), rig.bytes(), in_quotes(rig.name()));
  });
}

}  // namespace

int info(const std::string& blob_path) {
  const auto bank = open_blob(blob_path);
  if (!bank) return faulty_input;
  write_out(summary(*bank) + clips(*bank) + blends(*bank) + masks(*bank) + sheets(*bank) + images(*bank) + rigs(*bank));
  return success;
}

}  // namespace animc::cli
