// A parser for all of today's JavaScript. It is lenient: it reads every valid script right, and need not refuse every
// invalid one. Patterns are parsed as the literals that they look like, and taken apart afterwards.
#pragma once

#include "read/script/syntax.hpp"
#include "read/script/tokens.hpp"

namespace animc::script {

/// Faults are thrown as ReadFault.
class Parser {
 public:
  /// `script.source` is set, and has a NUL after its last byte.
  explicit Parser(Script& script) : script_(script), tokens_(script.source, script.strings) {}

  void parse_program();
  ExprId parse_lone_expression();

 private:
  using Kind = Expr::Kind;

  /// Bounds the recursion that no bracket shows, as in `!!!!x` or `a => b => c`.
  class Descent {
   public:
    explicit Descent(Parser& parser);
    ~Descent() { --depth_; }
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;

   private:
    int& depth_;
  };

  struct List {
    ExprId first = 0, last = 0;
  };

  // parse_statement.cpp
  void statement();
  bool keyword_statement();
  ExprId statements_until_brace();
  void block();
  void branch();
  void jump_statement();
  void switch_statement();
  void with_statement();
  void end_statement();
  ExprId condition();
  void if_statement();
  void for_statement();
  void try_statement();
  void import_statement();
  void export_statement();
  void export_list();
  void module_source();
  bool at_declaration();
  ExprId declaration(bool in_for);

  // parse_function.cpp
  bool at_function();
  ExprId function(bool is_declaration);
  ExprId function_rest(std::uint32_t start, bool is_resumable);
  FunctionId begin_function();
  ExprId end_function(Kind kind, std::uint32_t start, FunctionId outer, ExprId properties = 0);
  ExprId arrow_rest(std::uint32_t start, ExprId parameters, ScopeId scope, bool is_async);
  ExprId class_definition(bool is_declaration);
  void decorators();
  ExprId property(bool in_class);
  bool take_modifier();
  void declare_parameters(ExprId list);
  void declare_pattern(ExprId pattern, Binding binding);
  void declare_parts(const Expr& pattern, Binding binding);

  // parse_expression.cpp
  ExprId expression();
  ExprId assignment();
  ExprId conditional();
  ExprId binary(int least_precedence);
  ExprId unary();
  bool operand_follows();
  bool operand_follows_on_line() { return !tokens_.current().starts_line && operand_follows(); }
  ExprId postfix(bool takes_calls = true);
  ExprId construct();
  ExprId call(ExprId callee, ExprId arguments, std::uint32_t start);
  ExprId primary();
  ExprId word();
  ExprId parenthesised(std::uint32_t start, ExprId async_word);
  ExprId template_string();
  ExprId object();
  ExprId element();
  ExprId elements(std::string_view closing);
  ExprId literal(const Token& token);
  ExprId name(const Token& token);
  void initialise(ExprId pattern, ExprId value);
  /// No operator can follow an arrow function's block, so a `(` or a `/` on the next line starts a statement.
  bool is_after_arrow_block() const { return arrow_block_end_ == tokens_.last_end(); }

  /// Adds an expression that ends with the last token taken.
  ExprId add(Kind kind, std::uint32_t start, std::uint32_t a = 0, std::uint32_t b = 0, std::string_view text = {});
  ExprId add_other(std::uint32_t start, std::string_view what) { return add(Kind::other, start, 0, 0, what); }
  void append(List& list, ExprId item);
  ScopeId enter_scope(bool is_function = false);
  void leave_scope() { scope_ = script_.scopes[scope_].parent; }

  Script& script_;
  Tokens tokens_;
  ScopeId scope_ = 0;
  FunctionId function_ = 0;
  int depth_ = 0;
  std::uint32_t arrow_block_end_ = 0;
};

}  // namespace animc::script
