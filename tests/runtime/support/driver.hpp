// A player of the cast with all that a game has around it, for making random calls and looking at what they did.
#pragma once

#include <memory>

#include "calls.hpp"
#include "cast.hpp"
#include "digest.hpp"

namespace anim::test {

struct InPlaceNode : Node {
  float attribute = 0;
  void set_attribute(Name /*name*/, float number) { attribute = number; }
};

/// A game's own struct with every channel.
struct OwnStruct {
  float attribute = 0;
  bool visible = true, gone = false;
  double x = 0, y = 0;
  float scale_x = 1, scale_y = 1, angle = 0, alpha = 1;
  Color color;
  int frame = 0;
  Sheet sheet;
  void set_attribute(Name /*name*/, float number) { attribute = number; }
};

inline constexpr std::array<Name, 4> node_names = {".", "head", "arm", "arm/hand"};

/// Each node in both forms. One of them is bound.
struct Scene {
  std::array<InPlaceNode, node_names.size()> in_place;
  std::array<OwnStruct, node_names.size()> structs;
};

/// What is played. Drivers are compared only where this is the same.
struct Game {
  bool is_character = false;
  bool needs_room = true;
  bool handlers_call = true;  ///< Some reports make a handler draw a call of its own.
};

/// How a driver reaches the runtime. None of it may show in what the game sees.
struct Route {
  enum class Tick : std::uint8_t { alone, range, stage };

  Tick tick = Tick::alone;
  bool wide_vectors = true;
  unsigned struct_nodes = 0;     ///< A bit for each node that is an OwnStruct.
  bool has_idle_struct = false;  ///< No clip writes to it, but it rules out the shortcut for a lone clip.
  bool has_room = true;
  bool has_spare_room = false;  ///< For more callbacks, targets and values than it uses.
  bool listens = true;
};

Game any_game(Choices& choices);
Route any_route(Choices& choices, const Game& game);

/// Once it is built, only `change_blob`, `change_room` and `move_player` allocate.
class Driver {
 public:
  static constexpr std::size_t log_size = 256;
  enum class Attributes : std::uint8_t { include, skip };

  Driver(const Game& game, const Route& route, Choices source, const Bytes& bytes = cast());
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  ~Driver();

  Player& player() { return *player_; }
  /// Null unless the game is a character's.
  Character* character() { return character_.get(); }
  BankView bank() const { return blob_->bank(); }

  Call draw() { return any_call(choices, game_.needs_room); }
  /// A lack of room for the next clip, or in the log, does not stop an advance, so only a bad time is its refusal.
  Status make(const Call& call);
  Status any_call_now() { return make(draw()); }

  // Each frees what the player has left behind, as soon as the headers allow.

  /// Replaces the blob, and reloads.
  Status change_blob(const Bytes& bytes);
  Status change_room(const Capacity& capacity, std::size_t misalignment);
  void move_player();
  Capacity capacity() const;

  /// The nodes or parts and the values.
  std::uint64_t look_at_pose(Attributes attributes = Attributes::include);
  /// That, every getter, and what was logged since the last look.
  std::uint64_t look();
  /// What the listeners heard since this was last asked.
  std::uint64_t take_heard() { return std::exchange(heard_, {}).value(); }
  /// Throws if a node or a getter is out of range.
  void check();

  Scene scene;
  FixedLibrary<2, 1, 1> library;
  Choices choices;
  /// Called for every report that the listeners hear, and every one in the log.
  Callback on_heard;
  Function<void, const Report&> on_logged;
  /// What a handler does now and then.
  Function<void, Driver&> in_handler = [](Driver& driver) { driver.any_call_now(); };
  std::size_t heard_count = 0;

 private:
  struct Crowd;

  void free_what_is_left();
  void hear(const Event& event);
  Status advance(Time dt, EventLog& log);
  void look_at_character(Digest& digest);

  Game game_;
  Route route_;
  std::unique_ptr<Blob> blob_;
  std::vector<std::unique_ptr<Blob>> old_blobs_;
  Bytes memory_;
  std::vector<Bytes> old_rooms_;
  std::unique_ptr<Crowd> crowd_;
  std::unique_ptr<Player> lone_player_;
  std::unique_ptr<Character> character_;
  Player* player_ = nullptr;
  OwnStruct idle_struct_;
  std::vector<LoggedEvent> log_buffer_;
  Digest heard_, logged_;
  unsigned depth_ = 0;
};

}  // namespace anim::test
