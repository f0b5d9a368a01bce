#include "read/data_file.hpp"

#include "read/aseprite/aseprite.hpp"
#include "read/literal.hpp"
#include "read/shapes.hpp"

namespace animc {
namespace {

/// Adds each clip of an array or a map as soon as it is parsed, so that a large file's tree is never held whole.
class EarlyClips : public LiteralParser::Consumer {
 public:
  explicit EarlyClips(const Reading& reading) : reading_(reading) {}

  bool take(const Node* key, const Node& value) override {
    // Whether these names are clips depends on the shape of the whole file, so they wait for that.
    if (key != nullptr && (is_ignored_field(key->text()) || is_collection_name(key->text()))) return false;
    if (!is_clip(value)) return false;
    add_listed_clip(reading_, key, value);
    return took_any_ = true;
  }
  bool took_any() const { return took_any_; }

 private:
  const Reading& reading_;
  bool took_any_ = false;
};

/// Aseprite may write what is not JSON, which no other source may.
bool read_malformed_export(const Reading& reading) {
  if (reading.text.find("\"frames\"") == std::string_view::npos) return false;
  Tree tree;
  LiteralParser parser(reading.text, tree);
  parser.allow_aseprite_slips();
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
  LiteralParser parser(reading.text, tree, &early_clips);
  try {
    const Node root = parser.parse();
    if (is_aseprite(root)) {
      read_aseprite(reading, root);
    } else if (!may_be_unrelated || early_clips.took_any()) {
      add_clips(reading, root);
    } else {
      add_clips_if_any(reading, root);
    }
  } catch (const ReadFault& fault) {
    if (!early_clips.took_any() && read_malformed_export(reading)) return;
    reading.report(fault.code, fault.offset, fault.message);
  }
  for (const ReadFault& slip : parser.slips()) reading.report(slip.code, slip.offset, slip.message);
}

}  // namespace animc
