#include "convert.hpp"

using namespace anim;
using namespace anim::c;

namespace {

/// Whatever happens, the bank is left fit to be asked for its message, and to be closed.
template <class Open>
anim_status open_into(anim_bank* bank, bool has_source, uint32_t flags, Open open) {
  if (bank == nullptr) return ANIM_NULL_ARGUMENT;
  const auto refuse = [bank](anim_status status) {
    new (bank) OpenResult(OpenError(Error::unreadable, anim_message(status)));
    return status;
  };
  if (!has_source) return refuse(ANIM_NULL_ARGUMENT);
  if ((flags & ~uint32_t{ANIM_SKIP_CHECKSUM | ANIM_NARROW_VECTORS}) != 0) return refuse(ANIM_BAD_CONSTANT);
  const OpenOptions options{.checksum = (flags & ANIM_SKIP_CHECKSUM) == 0,
                            .wide_vectors = (flags & ANIM_NARROW_VECTORS) == 0};
  return code((new (bank) OpenResult(open(options)))->error().code());
}

}  // namespace

anim_status anim_bank_open(anim_bank* bank, const char* path, uint32_t flags) {
  return open_into(bank, path != nullptr, flags, [path](OpenOptions options) { return Bank::open(path, options); });
}

anim_status anim_bank_view(anim_bank* bank, const void* bytes, size_t size, uint32_t flags) {
  return open_into(bank, !is_missing(bytes, size), flags, [=](OpenOptions options) {
    return Bank::view({static_cast<const std::byte*>(bytes), size}, options);
  });
}

const char* anim_bank_message(const anim_bank* bank) {
  return bank != nullptr ? twin(bank)->error().message() : anim_message(ANIM_NULL_ARGUMENT);
}

void anim_bank_close(anim_bank* bank) {
  if (bank != nullptr) *twin(bank) = Bank();
}

size_t anim_bank_count(const anim_bank* bank, anim_list list) {
  const BankView view = view_of(bank);
  switch (list) {
    case ANIM_CLIPS: return view.clip_count();
    case ANIM_TARGETS: return view.target_count();
    case ANIM_VALUES: return view.value_count();
    case ANIM_HOOKS: return view.hook_count();
    case ANIM_PARAMETERS: return view.parameter_count();
    case ANIM_MASKS: return view.mask_count();
    case ANIM_RIGS: return view.rig_count();
    case ANIM_SHEETS: return view.sheet_count();
    case ANIM_IMAGES: return view.image_count();
    default: return 0;
  }
}

const char* anim_bank_name(const anim_bank* bank, anim_list list, size_t index) {
  if (index >= anim_bank_count(bank, list)) return nullptr;
  const BankView view = view_of(bank);
  switch (list) {
    case ANIM_CLIPS: return text_of(view.clip_at(index).name());
    case ANIM_TARGETS: return text_of(view.target_at(index));
    case ANIM_VALUES: return text_of(view.value_at(index));
    case ANIM_HOOKS: return text_of(view.hook_at(index));
    case ANIM_PARAMETERS: return text_of(view.parameter_at(index));
    case ANIM_MASKS: return text_of(view.mask_at(index).name());
    case ANIM_RIGS: return text_of(view.rig_at(index).name());
    case ANIM_SHEETS: return text_of(view.sheet_at(index));
    default: return text_of(view.image_at(index).name());
  }
}

const anim_clip* anim_bank_clip(const anim_bank* bank, const char* name) {
  return name != nullptr ? handle(view_of(bank).clip(name)) : nullptr;
}

const char* anim_bank_sheet_name(const anim_bank* bank, const anim_sheet* sheet) {
  return sheet != nullptr ? text_or_null(view_of(bank).sheet_name(std::bit_cast<Sheet>(*sheet))) : nullptr;
}

anim_status anim_bank_needs(const anim_bank* bank, anim_capacity* capacity) {
  if (any_null(bank, capacity)) return ANIM_NULL_ARGUMENT;
  *capacity = std::bit_cast<anim_capacity>(view_of(bank).needs());
  return ANIM_OK;
}

anim_status anim_bank_image(const anim_bank* bank, size_t index, anim_image_info* image) {
  if (any_null(bank, image)) return ANIM_NULL_ARGUMENT;
  const Image found = view_of(bank).image_at(index);
  if (!found) return ANIM_NOT_FOUND;
  *image = {text_of(found.name()), found.width(), found.height(), found.bytes().data(), found.bytes().size()};
  return ANIM_OK;
}
