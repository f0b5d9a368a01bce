#include "bake/art.hpp"

#include <algorithm>
#include <cmath>

#include "bake/rig_room.hpp"

namespace animc {
namespace {

void add_sheets(const ClipSet& set, const Symbols& symbols, ArtTables& tables) {
  for (const Image& image : set.images) {
    tables.images.emplace_back(symbols[image.name], static_cast<float>(image.width), static_cast<float>(image.height),
                               count_of(tables.image_bytes), static_cast<std::uint32_t>(image.bytes.size()));
    tables.image_bytes.insert(tables.image_bytes.end(), image.bytes.begin(), image.bytes.end());
  }
  for (const Sheet& sheet : set.sheets) {
    const std::uint32_t index = count_of(tables.sheets);
    tables.sheets.emplace_back(symbols[sheet.name], count_of(tables.frames), count_of(sheet.frames));
    for (const auto& [image, rect, margin, pivot] : sheet.frames) {
      tables.frames.emplace_back(rect[0], rect[1], rect[2], rect[3], margin[0] - pivot[0], margin[1] - pivot[1],
                                 margin[2] + rect[2] - pivot[0], margin[3] + rect[3] - pivot[1], image.value_or(0),
                                 index);
    }
  }
}

/// Each part's place in the drawing order when all z are equal.
std::vector<std::uint32_t> drawing_ranks(const std::vector<Part>& parts) {
  // A part that does not inherit starts a tree of its own, which is drawn after the trees before it.
  const auto starts_tree = [&](std::size_t index) { return index == 0 || parts[index].inherit != Inherit::all; };
  std::vector<std::uint32_t> tree_sizes(parts.size(), 1), drawn_before(parts.size());
  for (std::size_t index = parts.size(); index-- > 0;) {
    if (starts_tree(index)) continue;
    tree_sizes[parts[index].parent] += tree_sizes[index];
    if (parts[index].behind) drawn_before[parts[index].parent] += tree_sizes[index];
  }
  std::vector<std::uint32_t> ranks(parts.size()), next_behind(parts.size()), next_in_front(parts.size());
  std::uint32_t next_tree = 0;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Part& part = parts[index];
    std::uint32_t& next = starts_tree(index) ? next_tree : (part.behind ? next_behind : next_in_front)[part.parent];
    next_behind[index] = next;
    ranks[index] = next + drawn_before[index];
    next_in_front[index] = ranks[index] + 1;
    next += tree_sizes[index];
  }
  return ranks;
}

std::uint32_t packed(const KeyValue& color) {
  std::uint32_t word = 0;
  for (unsigned byte = 0; byte < 4; ++byte) {
    word |= static_cast<std::uint32_t>(std::clamp(std::floor(color[byte] + 0.5), 0.0, 255.0)) << 8 * byte;
  }
  return word;
}

schema::PartRecord record_of(const Part& part, std::uint32_t rank, const ClipSet& set, const Symbols& symbols) {
  const std::size_t sheet = index_by_name(set.sheets, part.sheet);
  return {part.position[0],
          part.position[1],
          part.scale[0],
          part.scale[1],
          part.rotation,
          part.alpha,
          packed(part.color),
          packed(part.self_color),
          part.offset[0],
          part.offset[1],
          part.skew,
          part.z_index,
          part.frame,
          sheet < set.sheets.size() ? static_cast<std::uint32_t>(sheet) + 1 : 0,
          symbols[part.name],
          part.parent,
          rank,
          part.visible,
          part.flip_h,
          part.flip_v,
          part.z_relative,
          static_cast<schema::Inherit>(part.inherit)};
}

void add_rest_values(const Part& part, const Symbols& symbols, ArtTables& tables) {
  const std::string_view owner = value_owner(part);
  for (const auto& [name, value] : part.values) {
    tables.rest_values.emplace_back(symbols[full_value_name(owner, name)], symbols[name], symbols[owner],
                                    std::countr_zero(channels_of(value.type)), value.number, symbols[value.label]);
  }
}

void add_rig(const Rig& rig, const RigRoom& room, const ClipSet& set, const Symbols& symbols, ArtTables& tables) {
  const std::uint32_t first_part = count_of(tables.parts), first_target = count_of(tables.target_names);
  const std::uint32_t first_value = count_of(tables.rest_values);
  const std::vector<std::uint32_t> ranks = drawing_ranks(rig.parts);
  std::uint32_t own_part = 0;
  for (std::uint32_t index = 0; index < rig.parts.size(); ++index) {
    const Part& part = rig.parts[index];
    tables.parts.push_back(record_of(part, ranks[index], set, symbols));
    tables.part_names.emplace_back(symbols[part.name], index);
    for (const std::string& target : part.targets) {
      if (target == ".") {
        own_part = index;
      } else {
        tables.target_names.emplace_back(symbols[target], index);
      }
    }
    add_rest_values(part, symbols, tables);
  }
  std::ranges::sort(tables.part_names.begin() + first_part, tables.part_names.end(), {}, &schema::PartName::name);
  std::ranges::sort(tables.target_names.begin() + first_target, tables.target_names.end(), {}, &schema::PartName::name);
  tables.rigs.emplace_back(symbols[rig.name], first_part, count_of(rig.parts), own_part, first_target,
                           count_of(tables.target_names) - first_target, first_value,
                           count_of(tables.rest_values) - first_value, room.values, room.parameters, room.points,
                           room.windows);
}

}  // namespace

void add_art(const ClipSet& set, const Symbols& symbols, std::span<const std::uint32_t> open_windows,
             ArtTables& tables) {
  add_sheets(set, symbols, tables);
  if (set.rigs.empty()) return;
  const std::vector<RigRoom> rooms = rig_rooms(set, symbols, open_windows);
  for (std::size_t index = 0; index < rooms.size(); ++index)
    add_rig(set.rigs[index], rooms[index], set, symbols, tables);
}

}  // namespace animc
