#include "blob/art.hpp"

namespace anim {

using namespace detail;

namespace {

const schema::ImageRecord& image_record(const schema::Blob& blob, std::uint32_t index) {
  return items(blob.art()->images())[index];
}

}  // namespace

std::span<const schema::PartName> detail::target_names_of(Rig rig) {
  const schema::RigRecord& record = ClipAccess::record(rig);
  return items(art_of(rig).target_names()).subspan(record.first_target(), record.target_count());
}

std::span<const schema::RestValue> detail::rest_values_of(Rig rig) {
  const schema::RigRecord& record = ClipAccess::record(rig);
  return items(art_of(rig).rest_values()).subspan(record.first_value(), record.value_count());
}

std::optional<std::uint32_t> detail::find_target_part(Rig rig, std::uint64_t target) {
  if (target == 0) return ClipAccess::record(rig).own_part();
  const schema::PartName* found = find_hashed(ClipAccess::blob(rig), target_names_of(rig), target);
  return found != nullptr ? std::optional(found->part()) : std::nullopt;
}

Part detail::rest_pose_of(Rig rig, std::size_t part) {
  const schema::PartRecord& rest = parts_of(rig)[part];
  const Sheet sheet = rest.sheet() != 0 ? sheet_of(items(art_of(rig).sheets())[rest.sheet() - 1]) : Sheet{};
  const Node node{rest.x(),
                  rest.y(),
                  rest.scale_x(),
                  rest.scale_y(),
                  rest.angle(),
                  std::clamp(rest.alpha(), 0.0F, 1.0F),
                  std::bit_cast<Color>(rest.color()),
                  sheet.frames > 0 ? std::min(rest.frame(), sheet.frames - 1) : rest.frame(),
                  rest.visible(),
                  false,
                  sheet};
  return {node,          rest.offset_x(), rest.offset_y(),
          rest.skew(),   rest.z_index(),  std::bit_cast<Color>(rest.self_color()),
          rest.flip_h(), rest.flip_v()};
}

Name Image::name() const { return *this ? symbol_name(*blob_, image_record(*blob_, index_).name()) : Name{}; }
float Image::width() const { return *this ? image_record(*blob_, index_).width() : 0; }
float Image::height() const { return *this ? image_record(*blob_, index_).height() : 0; }

std::span<const std::byte> Image::bytes() const {
  if (!*this) return {};
  const schema::ImageRecord& image = image_record(*blob_, index_);
  return std::as_bytes(items(blob_->art()->image_bytes()).subspan(image.first_byte(), image.byte_count()));
}

Name Rig::name() const { return *this ? symbol_name(*blob_, record_->name()) : Name{}; }
std::size_t Rig::part_count() const { return *this ? record_->part_count() : 0; }

Name Rig::part_at(std::size_t index) const {
  return index < part_count() ? symbol_name(*blob_, parts_of(*this)[index].name()) : Name{};
}

std::size_t Rig::parent_of(std::size_t index) const {
  return index < part_count() ? parts_of(*this)[index].parent() : 0;
}

std::optional<std::size_t> Rig::find_part(Name name) const {
  if (!*this) return {};
  const auto names = items(blob_->art()->part_names()).subspan(record_->first_part(), record_->part_count());
  const schema::PartName* found = find_hashed(*blob_, names, name.hash());
  return found != nullptr ? std::optional<std::size_t>(found->part()) : std::nullopt;
}

Name Mask::name() const { return *this ? symbol_name(*blob_, record_->name()) : Name{}; }

Mask::Match Mask::match(std::string_view target) const {
  if (!*this) return {1, 0};
  const auto entries = items(blob_->masks()->entries()).subspan(record_->first_entry(), record_->entry_count());
  for (std::string_view path = target;;) {
    if (const schema::MaskEntry* entry = find_hashed(*blob_, entries, Name(path).hash())) {
      return {entry->weight(), path.size()};
    }
    if (path.empty()) return {};
    do {
      path.remove_suffix(1);
    } while (!path.empty() && target[path.size()] != '/');
  }
}

}  // namespace anim
