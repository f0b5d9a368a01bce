#include "arena.hpp"
#include "convert.hpp"

using namespace anim;
using namespace anim::c;

size_t anim_library_size(size_t banks, size_t hooks, size_t removed_clips) {
  return ArenaSize()
      .add(sizeof(Library))
      .add(sizeof(BankView), banks)
      .add(sizeof(Library::Hook), hooks)
      .add(sizeof(uint64_t), removed_clips)
      .bytes();
}

anim_status anim_library_create(void* memory, size_t size, size_t banks, size_t hooks, size_t removed_clips,
                                anim_library** library) {
  if (any_null(memory, library)) return ANIM_NULL_ARGUMENT;
  if (is_too_small(size, anim_library_size(banks, hooks, removed_clips))) return ANIM_BUFFER_TOO_SMALL;
  Arena arena(memory, size);
  void* place = arena.room_for<Library>();
  *library = reinterpret_cast<anim_library*>(new (place) Library{
      arena.array<BankView>(banks), arena.array<Library::Hook>(hooks), arena.array<uint64_t>(removed_clips)});
  return ANIM_OK;
}

anim_status anim_library_mount(anim_library* library, const anim_bank* bank) {
  return any_null(library, bank) ? ANIM_NULL_ARGUMENT : code(twin(library)->mount(view_of(bank)));
}

anim_status anim_library_replace(anim_library* library, const anim_bank* old, const anim_bank* fresh) {
  if (any_null(library, old, fresh)) return ANIM_NULL_ARGUMENT;
  return code(twin(library)->replace(view_of(old), view_of(fresh)));
}

anim_status anim_library_unmount(anim_library* library, const anim_bank* bank) {
  return any_null(library, bank) ? ANIM_NULL_ARGUMENT : code(twin(library)->unmount(view_of(bank)));
}

anim_status anim_library_remove_clip(anim_library* library, const char* name) {
  return any_null(library, name) ? ANIM_NULL_ARGUMENT : code(twin(library)->remove_clip(name));
}

anim_status anim_library_clear_clips(anim_library* library) {
  if (library == nullptr) return ANIM_NULL_ARGUMENT;
  twin(library)->clear_clips();
  return ANIM_OK;
}

const anim_clip* anim_library_clip(const anim_library* library, const char* name) {
  return any_null(library, name) ? nullptr : handle(twin(library)->clip(name));
}

anim_status anim_library_clips(const anim_library* library, const anim_clip** clips, size_t capacity, size_t* count) {
  if (library == nullptr) return ANIM_NULL_ARGUMENT;
  return fill(clips, capacity, count, [library](auto next) {
    twin(library)->for_each_clip([&next](Clip clip) {
      if (const anim_clip** place = next()) *place = handle(clip);
    });
  });
}

anim_status anim_library_needs(const anim_library* library, anim_capacity* capacity) {
  if (any_null(library, capacity)) return ANIM_NULL_ARGUMENT;
  *capacity = std::bit_cast<anim_capacity>(twin(library)->needs());
  return ANIM_OK;
}

anim_status anim_library_hook(anim_library* library, const char* name, anim_callback callback, void* user) {
  return any_null(library, name) ? ANIM_NULL_ARGUMENT : code(twin(library)->hook(name, callback_of(callback, user)));
}

anim_status anim_library_missing_hooks(const anim_library* library, const char** names, size_t capacity,
                                       size_t* count) {
  if (library == nullptr) return ANIM_NULL_ARGUMENT;
  return fill_names(names, capacity, count, [library](auto add) { twin(library)->for_each_missing_hook(add); });
}

anim_status anim_library_resolver(anim_library* library, anim_resolver resolver, void* user) {
  if (library == nullptr) return ANIM_NULL_ARGUMENT;
  twin(library)->resolver([resolver, user](std::string_view id) {
    anim_node* node = resolver != nullptr ? resolver(user, id.data(), id.size()) : nullptr;
    return node != nullptr ? Binding(*twin(node)) : Binding();
  });
  return ANIM_OK;
}
