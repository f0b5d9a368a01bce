#pragma once

#include "read/script/syntax.hpp"

namespace animc::script {

/// Works out what needs the whole of a parsed script: which names are assigned again, and how functions are used.
void study_variables(Script& script);

/// Whether the `var` that a `name` expression refers to has surely been given its value by then.
bool has_value_at(const Script& script, const Binding& variable, const Expr& name);

/// Whether a name stands for the object that holds the global variables.
bool names_global_object(std::string_view name);

}  // namespace animc::script
