#include "clip/dump_art.hpp"

#include <algorithm>

#include "clip/vocabulary.hpp"

namespace animc {
namespace {

void dump_image(DumpText& out, const Image& image) {
  out.key("image");
  out.string(image.name);
  out.print(", \"size\": [{}, {}], ", image.width, image.height);
}

void dump_rest_value(DumpText& out, const RestValue& value) {
  if (value.type == TrackType::label) return out.string(value.label);
  if (value.type == TrackType::boolean) return out.print("{}", value.number != 0);
  out.number(value.number);
}

void dump_part(DumpText& out, const Part& part) {
  const Part plain;
  const auto pair = [&](std::string_view name, std::array<float, 2> Part::*member) {
    if (part.*member == plain.*member) return;
    out.field(name);
    out.numbers(part.*member);
  };
  const auto number = [&](std::string_view name, float Part::*member) {
    if (part.*member == plain.*member) return;
    out.field(name);
    out.number(part.*member);
  };
  const auto color = [&](std::string_view name, const KeyValue& value) {
    if (value == opaque_white) return;
    out.field(name);
    out.color(value);
  };
  out.raw("{\"name\": ");
  out.string(part.name);
  if (part.targets != std::vector{part.name}) {
    out.field("target");
    out.row("[]", part.targets, [&](const std::string& target) { out.string(target); });
  }
  pair("position", &Part::position);
  pair("scale", &Part::scale);
  number("rotation", &Part::rotation);
  number("skew", &Part::skew);
  number("alpha", &Part::alpha);
  color("color", part.color);
  color("self_color", part.self_color);
  out.flag_field("visible", part.visible, true);
  out.text_field("sheet", part.sheet);
  if (part.frame != 0) out.print(", \"frame\": {}", part.frame);
  pair("offset", &Part::offset);
  out.flag_field("flip_h", part.flip_h);
  out.flag_field("flip_v", part.flip_v);
  number("z_index", &Part::z_index);
  out.flag_field("z_relative", part.z_relative, true);
  out.flag_field("behind", part.behind);
  if (part.inherit != Inherit::all) out.text_field("inherit", first_name(inherit_names, part.inherit));
  if (!part.values.empty()) {
    out.field("values");
    out.row("{}", part.values, [&](const auto& value) {
      out.key(value.first);
      dump_rest_value(out, value.second);
    });
  }
  out.raw("}");
}

}  // namespace

void dump_sheet(DumpText& out, const Sheet& sheet, const std::vector<Image>& images) {
  const auto image_of = [&](const Frame& frame) { return frame.image ? &images[*frame.image] : nullptr; };
  // The sheet has the first frame's image, unless that would pass it on to a frame that has none.
  const bool all_have_images = !sheet.frames.empty() && std::ranges::all_of(sheet.frames, image_of);
  const Image* shared_image = all_have_images ? image_of(sheet.frames.front()) : nullptr;
  out.raw("{");
  if (shared_image != nullptr) dump_image(out, *shared_image);
  out.key("frames");
  out.lines("[]", sheet.frames, 2, [&](const Frame& frame) {
    out.raw("{");
    if (const Image* image = image_of(frame); image != nullptr && image != shared_image) dump_image(out, *image);
    out.key("rect");
    out.numbers(frame.rect);
    if (frame.margin != Frame().margin) {
      out.field("margin");
      out.numbers(frame.margin);
    }
    out.field("pivot");
    out.numbers(frame.pivot);
    out.raw("}");
  });
  out.raw("}");
}

void dump_rig(DumpText& out, const Rig& rig) {
  out.raw("{\"parts\": ");
  out.lines("[]", rig.parts, 2, [&](const Part& part) { dump_part(out, part); });
  out.raw("}");
}

}  // namespace animc
