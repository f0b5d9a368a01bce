#include "read/data_file.hpp"

#include "read/aseprite/aseprite.hpp"
#include "read/early_clips.hpp"
#include "read/literal.hpp"
#include "read/shapes.hpp"

namespace animc {
namespace {

/// Aseprite writes the line breaks in a name or in user data as they are, which no other source may.
bool read_export_with_line_breaks(const Reading& reading) {
  if (reading.text.find("\"frames\"") == std::string_view::npos) return false;
  Tree tree;
  LiteralParser parser(reading.text, tree);
  parser.allow_line_breaks_in_strings();
  Node root;
  try {
    root = parser.parse();
  } catch (const ReadFault&) {
    return false;
  }
  if (!parser.slips().empty() || !is_aseprite(root)) return false;
  read_aseprite(reading, root);
  return true;
}

}  // namespace

void read_data_file(const Reading& reading, bool may_be_unrelated) {
  Tree tree;
  EarlyClips early_clips(reading);
  early_clips.start_second_half();
  LiteralParser parser(reading.text, tree, &early_clips);
  try {
    const Node root = parser.parse();
    if (is_aseprite(root)) {
      read_aseprite(reading, root);
    } else if (!may_be_unrelated || early_clips.took_any() || holds_clip(root)) {
      add_clips(reading, root);
    }
  } catch (const ReadFault& fault) {
    if (!early_clips.took_any() && read_export_with_line_breaks(reading)) return;
    reading.report(fault.code, fault.offset, fault.message);
  }
  for (const ReadFault& slip : parser.slips()) reading.report(slip.code, slip.offset, slip.message);
}

}  // namespace animc
