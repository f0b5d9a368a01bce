#pragma once

#include <array>
#include <span>

#include "anim/bank.hpp"
#include "anim/binding.hpp"
#include "anim/event.hpp"

namespace anim {

/// What players share: the registry of mounted blobs, the hooks, and the way from '#id' to a node. It owns none of
/// the blobs. Players on any threads may read it while nobody changes it. Most games declare a FixedLibrary.
class Library {
 public:
  struct Hook {
    std::uint64_t name = 0;
    Callback callback;
  };
  /// Gives the node with an id, or an empty Binding.
  using Resolver = Function<Binding, std::string_view>;

  Library(std::span<BankView> banks, std::span<Hook> hooks, std::span<std::uint64_t> removed_clips)
      : banks_(banks), hooks_(hooks), removed_(removed_clips) {}
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
  ~Library() = default;

  /// Its clips replace those of the same name.
  [[nodiscard]] Status mount(BankView bank);
  /// Mounts `fresh` in the place of `old`. Call `reload` on the players, and then `old` can be freed.
  [[nodiscard]] Status replace(BankView old, BankView fresh);
  Status unmount(BankView bank);
  /// Hides a clip until a blob that has it is mounted. Slots that hold it play on.
  Status remove_clip(Name name);
  /// Unmounts every blob.
  void clear_clips() { bank_count_ = removed_count_ = 0; }

  /// An empty handle if there is no such clip.
  Clip clip(Name name) const;
  /// Oldest first.
  std::span<const BankView> banks() const { return banks_.first(bank_count_); }
  /// Enough for a player to bind every target and play every clip.
  Capacity needs() const;

  template <class Visit>
  void for_each_clip(Visit visit) const {
    for (const BankView bank : banks()) {
      for (std::size_t index = 0; index < bank.clip_count(); ++index) {
        if (const Clip found = bank.clip_at(index); clip(found.name()) == found) visit(found);
      }
    }
  }

  /// Sets what events with `call: name` call, for all players. An empty callback removes the hook.
  [[nodiscard]] Status hook(Name name, Callback callback);
  Callback hook(Name name) const;

  /// Visits, once each, the names of the hooks that a mounted blob calls and nobody has registered.
  template <class Visit>
  void for_each_missing_hook(Visit visit) const {
    for (std::size_t bank = 0; bank < bank_count_; ++bank) {
      for (std::size_t index = 0; index < banks_[bank].hook_count(); ++index) {
        if (const Name name = banks_[bank].hook_at(index); !hook(name) && !called_before(bank, name)) visit(name);
      }
    }
  }

  void resolver(Resolver resolve) { resolver_ = resolve; }
  /// Asks the resolver for `'#id'` or `'id'`.
  Binding find_node(std::string_view id) const;

 private:
  bool called_before(std::size_t bank, Name hook) const;
  void show_clips_of(BankView bank);

  std::span<BankView> banks_;
  std::span<Hook> hooks_;
  std::span<std::uint64_t> removed_;
  std::size_t bank_count_ = 0, hook_count_ = 0, removed_count_ = 0;
  Resolver resolver_;
};

namespace detail {

template <std::size_t Banks, std::size_t Hooks, std::size_t RemovedClips>
struct LibraryStorage {
  std::array<BankView, Banks> bank_storage{};
  std::array<Library::Hook, Hooks> hook_storage{};
  std::array<std::uint64_t, RemovedClips> removed_storage{};
};

}  // namespace detail

/// A Library with its storage inside it.
template <std::size_t Banks = 8, std::size_t Hooks = 64, std::size_t RemovedClips = 64>
class FixedLibrary : private detail::LibraryStorage<Banks, Hooks, RemovedClips>, public Library {
 public:
  FixedLibrary() : Library(this->bank_storage, this->hook_storage, this->removed_storage) {}
  explicit FixedLibrary(BankView bank) : FixedLibrary() {
    static_assert(Banks > 0, "the blob needs a place");
    static_cast<void>(mount(bank));
  }
};

}  // namespace anim
