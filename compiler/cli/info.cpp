#include <fmt/format.h>

#include "cli/blob_commands.hpp"
#include "cli/front_end.hpp"
#include "clip/json.hpp"
#include "pipeline/files.hpp"
#include "report/render.hpp"

namespace animc::cli {

int info(const std::string& blob_path) {
  const auto bank = open_blob(blob_path);
  if (!bank) return faulty_input;
  constexpr std::array loop_names = {"once", "loop", "pingpong"};
  constexpr auto row = "{:>10}  {:<8}  {:>7}  {:>6}  {:>6}  {:>9}  {}\n";
  std::string text =
      fmt::format("format version {}, {}, {}\nroom for a player of every clip: {}, {}\n\n", bank->format_version(),
                  count_of(bank->bytes().size(), "byte"), count_of(bank->clip_count(), "clip"),
                  count_of(bank->target_count(), "target"), count_of(bank->value_count(), "value"));
  text += fmt::format(row, "ms", "loop", "targets", "values", "events", "bytes", "clip");
  for (std::size_t index = 0; index < bank->clip_count(); ++index) {
    const anim::Clip clip = bank->clip_at(index);
    text += fmt::format(row, fmt::format("{:.10g}", anim::Milliseconds(clip.duration()).count()),
                        loop_names[static_cast<std::size_t>(clip.loop())], clip.target_count(), clip.value_count(),
                        clip.event_count(), clip.byte_size(), json_string(clip.name().text()));
  }
  write_out(text);
  return success;
}

}  // namespace animc::cli
