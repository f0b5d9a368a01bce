// A clip's tracks as a program: its details, cycles, record and batches.
#pragma once

#include "bake/curve_table.hpp"
#include "bake/outputs.hpp"
#include "bake/symbols.hpp"
#include "bake/tables.hpp"

namespace animc {

/// Where the parts of one program lie.
struct Program {
  std::uint32_t home = 0;        ///< The offset of its record. 0 if there is no such program.
  std::size_t details_word = 0;  ///< Where its ClipDetails are yet to be written. 0 if it has none.
  std::uint32_t first_arc = 0, arc_count = 0;
};

class ProgramWriter {
 public:
  ProgramWriter(const ClipSet& set, const Symbols& symbols, CurveTable& curves, Tables& tables,
                std::vector<BakeFault>& faults)
      : set_(set), symbols_(symbols), curves_(curves), tables_(tables), faults_(faults) {}

  /// Appends a program, unless there is a fault. `first_event` is where the clip's events lie.
  Program add(const Clip& clip, ProgramKind kind, std::uint32_t first_event);

  /// Those of the program that was added last.
  const Outputs& outputs() const { return outputs_; }
  /// Whether the build is past the limit on unrolled keys, so that going on is no use.
  bool is_exhausted() const { return is_exhausted_; }

 private:
  bool add_outputs(const Clip& clip);
  void add_arcs();
  void add_cycle(const Track& track, ProgramKind kind);
  void add_lanes(const Clip& clip, const Track& track);

  const ClipSet& set_;
  const Symbols& symbols_;
  CurveTable& curves_;
  Tables& tables_;
  std::vector<BakeFault>& faults_;
  Outputs outputs_;
  Lanes lanes_;
  bool is_exhausted_ = false;
};

/// Whether a clip has a side program of this kind. A blend has a rig program if one of its points does.
bool has_side_program(const ClipSet& set, const Clip& clip, ProgramKind kind);

}  // namespace animc
