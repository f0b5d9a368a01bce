#include "player/kept_rows.hpp"

#include "mix/strip.hpp"
#include "mix/subject.hpp"

namespace anim::detail {

void for_each_kept_row(PlayerState& state, std::uint32_t output, Function<void, const KeptRow&> visit) {
  const Outputs outputs(state.outputs);
  const Subject subject(outputs, output);
  const auto offer = [&visit](KeptAs kept_as, std::uint32_t level, const Row& row) {
    if (row.has(node_channels)) visit({kept_as, level, row});
  };
  offer(KeptAs::held, 0, recall(subject.memory().held, subject.marks().held, subject.is_value()));
  offer(KeptAs::frozen, 0, subject.frozen());
  if (const BlendBase* base = outputs.blend_base(output))
    offer(KeptAs::blend_base, 0, recall(base->kept, base->channels, subject.is_value()));
  for (std::uint32_t level = 1; level <= state.layer_count; ++level) {
    const FrozenLayer frozen = outputs.frozen_layer(level)[output];
    offer(KeptAs::layer_numbers, level, recall(frozen));
    Row shares = empty_row();
    shares.set(frozen.channels & continuous_channels, numbers_of(frozen.shares));
    offer(KeptAs::layer_shares, level, shares);
  }
}

void set_kept_row(PlayerState& state, std::uint32_t output, const KeptRow& kept) {
  const Outputs outputs(state.outputs);
  const Subject subject(outputs, output);
  const Row& row = kept.row;
  const auto channels = static_cast<std::uint16_t>(row.channels & node_channels);
  switch (kept.kept_as) {
    case KeptAs::shown: return store(row, outputs[output].node);
    case KeptAs::held:
      keep(row, channels, subject.memory().held);
      subject.marks().held = static_cast<std::uint16_t>((subject.marks().held & ~node_channels) | channels);
      return;
    case KeptAs::frozen: subject.marks().frozen = 0; return subject.freeze(row, channels);
    case KeptAs::blend_base:
      if (BlendBase* base = outputs.blend_base(output)) {
        keep(row, channels & continuous_channels, base->kept);
        base->channels = channels & continuous_channels;
        outputs.room()->has_blend_bases = true;
      }
      return;
    case KeptAs::layer_numbers:
    case KeptAs::layer_shares: {
      FrozenLayer& frozen = outputs.frozen_layer(kept.level)[output];
      const bool is_shares = kept.kept_as == KeptAs::layer_shares;
      return keep(is_shares ? recall(frozen) : row, is_shares ? row.numbers : numbers_of(frozen.shares), frozen);
    }
  }
}

void set_label_by_hash(Row& row, const Catalog& catalog, std::uint64_t label) {
  if (const auto text = catalog.text(label)) return row.set_label(text->blob, static_cast<std::int32_t>(text->symbol));
  row.channels &= static_cast<std::uint16_t>(~bits(Channel::frame));
}

}  // namespace anim::detail
