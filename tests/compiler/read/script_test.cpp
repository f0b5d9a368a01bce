#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "support/sources.hpp"

using namespace animc;
using namespace animc::test;
using nlohmann::json;

namespace {

/// `@` stands for a clip whose event has `expression` as its data.
std::string with_clip(std::string code, const std::string& expression) {
  return code.replace(code.find('@'), 1,
                      fmt::format("$.anim.clip('a', {{duration: 1, events: [{{at: 0, data: {}}}]}})", expression));
}

json value_in(const std::string& code, const std::string& expression) {
  return *accepted(with_clip(code, expression)).clips.clips.at(0).events.at(0).data;
}

}  // namespace

TEST_CASE("constant expressions have JavaScript's values") {
  const auto [expression, expected] = GENERATE(table<std::string, std::string>({
      {"1 + 2 * 3 - 4 / 8", "6.5"},
      {"[2 ** 3 ** 2, (-2) ** 2, 2 ** -1, -7 % 3, 10 - 3 - 2]", "[512, 4, 0.5, -1, 5]"},
      {"[5 & 3, 5 | 3, 5 ^ 3, ~5, 1 << 31, -8 >> 1, -1 >>> 28, 7.9 | 0]", "[1, 7, 6, -6, -2147483648, -4, 15, 7]"},
      {"[1 < 2, 'b' < 'a', '10' < 9, 1 == '1', 1 === '1', null == 0, null == undefined, NaN != NaN, !0]",
       "[true, false, false, true, false, false, true, true, true]"},
      {"['' + +'1_0', '' + +'-0x10', +'0x10', +' 007\\u00a0', '' + -'Infinity']",
       R"(["NaN", "NaN", 16, 7, "-Infinity"])"},
      {"[0 || 'x', 0 ?? 1, null ?? 1, 1 && 2, N > 3 ? 'big' : unknown]", R"(["x", 0, 1, 2, "big"])"},
      {"[1 + 2 + 'a' + 1 + 2, '6' * '7', true + 1, `${N / 8}-${`${null}`}`]", R"(["3a12", 42, 2, "0.5-null"])"},
      {"[O.list[1], O['in' + 'ner'].k, O.list.length, 'я😀'.length, O.no?.x.y ?? 9]", "[2, 3, 2, 3, 9]"},
      {"[0, ...O.list, Math.max(...O.list), Math.min()> 0]", "[0, 1, 2, 2, true]"},
      {"{k: 1, ...O.inner, N, [`n${N}`]: 5, ...(N < 0 && {x: 1}), u: undefined}", R"({"k": 3, "N": 4, "n4": 5})"},
      {"{...O.inner, k: 7}", R"({"k": 7})"},
      {"[Math.round(2.5), Math.round(-2.5), Math.round(0.49999999999999994), Math.sign(-3), Math.hypot(3, 4)]",
       "[3, -2, 0, -1, 5]"},
      {"[Math.PI, Math.SQRT1_2, Math.trunc(-1.7), Math.imul(-1, 5), Math.clz32(1)]",
       "[3.141592653589793, 0.7071067811865476, -1, -5, 31]"},
  }));
  CHECK(value_in("const N = 4, O = {list: [1, 2], inner: {k: 3}, sprite: load()}; @", expression) ==
        json::parse(expected));
}

TEST_CASE("a name means the const that is in scope") {
  const std::string code =
      GENERATE(as<std::string>{}, "const D = 1; { const D = 5; @ }", "const D = 5; { const D = 1; } @",
               "function f() { @ } const D = 5;",
               "const D = 5; function f(D) {} (D => D)(); try {} catch (D) {} for (const D of x) {} @",
               "const D = 5; x = function D() {}; y = class D {}; @", "export const D = 5; @",
               "const D = 1; switch (x) { case 1: const D = 5; default: @ }", "const {a: [, D]} = {a: [1, 5]}; @",
               "const {w, D = w + 1} = {w: 4}; @", "const {abs} = Math, M = Math, D = abs(M.floor(-4.5)); @",
               "class A { static x = @; } const D = 5;", "const C = {d: 5, score: 0}, D = C.d; C.score++; @",
               "import {D as E} from 'x'; const D = 5; @", "let D = 5; @", "var D = 5; @",
               "function g() { @ } const f = () => g(); var x = require('x'), D = 5; f()",
               "var D = 5; $.ready(function () { @ })");
  CHECK(value_in(code, "D") == 5);
}

TEST_CASE("a name that hides a const, or is none, is not guessed") {
  const std::string code = GENERATE(
      as<std::string>{}, "let D = 5; D++; @", "let D; D = 5; @", "var D = 5; var D = 6; @", "if (x) var D = 5; @",
      "f(); var D = 5; function f() { g() } function g() { @ }", "switch (x) { case 1: var D = 5; default: @ }",
      "let D = 5; function f() { [D] = x } @", "let D = 5; for (D in x); @", "var D = 5; window.D = 6; @",
      "let D = 5; eval(x); @", "const D = 5; with (x) { @ }", "Math.abs = f; const D = Math.abs(5); @", "@",
      "@; const D = 5", "import D from 'x'; @", "import * as D from 'x'; @", "import x, {y as D} from 'x'; @",
      "const D = 5; function f(a, D) { @ }", "const D = 5; f(D => @)", "const D = 5; f(async ({a: [D = 1]}) => { @ })",
      "const D = 5; f((...D) => @)", "const D = 5; f((D, g = () => @) => 0)", "const D = 5; x = { m(D) { @ } }",
      "const D = 5; class A { constructor(D) { @ } }", "const D = 5; function f() { @; if (x) { var D; } }",
      "const D = 5; for (const D of [1]) @", "const D = 5; for (let D = 0; ; D++) { @ }",
      "const D = 5; try {} catch (D) { @ }", "const D = 5; { class D {} @ }", "const D = D + 1; @",
      "const D = E, E = D; @", "const D = Math.random(); @", "const Math = x, D = Math.PI; @",
      "const {...D} = {a: 1}; @", "const D = 1, D = 2; @");
  INFO(code);
  CHECK(faults(with_clip(code, "D"), 2) == Lines{"not-constant D}"});
}

TEST_CASE("what the script changes is no constant") {
  const std::string change =
      GENERATE(as<std::string>{}, "C.keys[0].t = 2", "C.keys[i].t *= 2", "C.keys.push({})", "C.keys[1] = {}",
               "delete C.keys[0].t", "const k = C.keys[0]; k.added = 1", "Object.assign(C, x)", "C[k]++",
               "[C.keys] = x", "for (const k of C.keys) k.t++", "C.keys.forEach(k => { k.t = 0 })");
  INFO(change);
  CHECK(contains(only_message(with_clip("const C = {keys: [{t: 1}]}; " + change + "; @", "C.keys")),
                 "'C' may be changed by"));
}

TEST_CASE("a change is seen through whatever may hold the object") {
  const std::string change =
      GENERATE(as<std::string>{}, "async function f() { return C } async function g() { (await f()).d = 2 }",
               "Promise.resolve(C).then(c => { c.d = 2 })", "new Promise(done => done(C)).then(c => { c.d = 2 })",
               "setTimeout(c => { c.d = 2 }, 0, C)", "import {each} from 'x'; each([C], c => { c.d = 2 })",
               "export function f(game) { game.c = C; game.c.d = 2 }", "module.exports = C; module.exports.d = 2",
               "var V = C; window.V.d = 2", "const o = {c: C, f() { this.c.d = 2 }}; on(o)");
  INFO(change);
  CHECK(contains(only_message(with_clip("const C = {d: 1}; " + change + "; @", "C.d")), "'C' may be changed by"));
}

TEST_CASE("what the script only reads, or changes a copy of, is a constant") {
  const std::string code = GENERATE(
      as<std::string>{}, "function draw(o) { ctx.rect(o.d, o.list) } draw(C); const p = {d: 0}; draw(p); p.d++",
      "const copy = {...C, list: [...C.list]}; copy.d = 2; copy.list.push(1)", "structuredClone(C).list.pop()",
      "const sprite = spawn(C); sprite.x = 2; draw(C, style.fill)", "const mine = vec(0); mine.x++",
      "const both = {C, state: {d: 0}}; both.state.d++", "const [, state] = [C, {d: 0}]; state.d++",
      "C.list.reduce((sum, k) => { sum[k.x] = 1; return sum }, {})",
      "class A { constructor() { this.c = C; this.foes = [] } f() { for (const foe of this.foes) foe.d++ } } new A",
      "game.c = C; for (const foe of game.foes) foe.d++");
  INFO(code);
  CHECK(value_in("const vec = x => ({x}), C = {d: 1, list: [vec(5)]}; " + code + "; @", "C") ==
        json::parse(R"({"d": 1, "list": [{"x": 5}]})"));
}

TEST_CASE("an ease may be any function of one expression, and may call others") {
  const auto blob_with = [](const std::string& ease) {
    return accepted(fmt::format(R"(const times = (a, b) => a * b, power = n => t => n > 1 ? t * power(n - 1)(t) : t;
      function square(x) {{ return x * x }}
      anim.clip('a', {{duration: 9, tracks: [{{keys: [{{t: 0, v: 0}}, {{t: 9, v: 1, ease: {}}}]}}]}}))",
                                ease))
        .blob;
  };
  const std::string ease = GENERATE(as<std::string>{}, "t => { return t * t }", "function (u) { return u * u; }",
                                    "square", "t => times(t, t)", "power(2)");
  CHECK((blob_with(ease) == blob_with("t => t * t")));
  CHECK((blob_with(ease) != blob_with("power(3)")));
}

TEST_CASE("calls that do not end are refused, and code that no clip uses spends no limit") {
  const std::string helpers = R"(const loop = n => loop(n), fib = n => n < 2 ? n : fib(n - 1) + fib(n - 2),
    nest = n => [nest(n), nest(n)], grow = s => grow(s + s), wide = n => n ? [...wide(n - 1), ...wide(n - 1)] : [0],
    unused = [fib(99), wide(99)], O = {small: fib(10), large: fib(99)}, first = (a, b) => a; @)";
  for (const char* call : {"loop(1)", "fib(99)", "nest(1)", "grow('x')", "wide(99)"}) {
    INFO(call);
    const Lines found = faults(with_clip(helpers, call));
    CHECK(std::set(found.begin(), found.end()) == std::set<std::string>{"limit"});
  }
  CHECK(value_in(helpers, "[O.small, first(1, fib(99)), ...wide(1)]") == json::parse("[55, 1, 0, 0]"));
}

TEST_CASE("what may be a clip is compiled or refused") {
  const std::string also = "anim.clip('ok', {duration: 1});";
  const std::string readable = GENERATE(as<std::string>{}, "import {anim as A} from 'x'; A.clip('a', {duration: 1})",
                                        "export function f(registry) { registry.clip('a', {duration: 1}) }",
                                        "export default Object.freeze({a: {duration: 1}})",
                                        "const make = duration => ({duration}); export default {a: make(1)}");
  CHECK(clip_names(also + readable) == Lines{"a", "ok"});
  for (const char* hidden :
       {"export default define({a: {duration: 1}})", "const M = {}; M.a = {}; M.a.duration = 1; export default M",
        "const M = []; M.push({name: 'a', duration: 1}); export default M", "exports.a = {duration: 1}",
        "function make() { log(); return {duration: 1} } export default {a: make()}",
        "export default x ? {a: {duration: 1}} : {}", "const A = x ? $.anim : y; A.clip('a', spec)",
        "const M = {}; for (const n of names) M[n] = {duration: 1}; export default {clips: M}",
        "thing.clip(name, {duration: 1})"}) {
    INFO(hidden);
    CHECK(faults(also + hidden) == Lines{"not-constant"});
  }
}

TEST_CASE("whatever else is in a clip is an error that names it") {
  const auto [expression, named] = GENERATE(table<std::string, std::string>({
      {"getSpeed(2)", "getSpeed(2)"},
      {"hero.hp * 2", "hero.hp"},
      {"Math.random()", "Math.random"},
      {"new Foo", "new Foo"},
      {"/a/", "regular expression"},
      {"10n", "BigInt"},
      {"010", "octal"},
      {"O.wdith", "did you mean 'width'"},
      {"O.wdith + 1", "O.wdith"},
      {"{...rest}", "rest"},
      {"[...O]", "needs an array"},
      {"{[key]: 1}", "key"},
      {"{get x() {}}", "getter"},
      {"`${O}`", "object"},
      {"O * 2", "object"},
      {"() => 1", "function"},
      {"this.x", "this"},
      {"tag`x`", "tag"},
      {"typeof O", "typeof"},
      {"'\\ud800'", "escape"},
      {"({a: 1, a: 2}).a", "'a' is written twice"},
      {"O.toString ?? 1", "O.toString"},
      {"{__proto__: O}", "prototype"},
      {"(() => { log(); return 1 })()", "one 'return'"},
      {"{a: 1, ...{}, a: 2}", "'a' is written twice"},
  }));
  const std::string message = only_message(with_clip("const O = {width: 1}; @", expression));
  INFO(message);
  CHECK(contains(message, named));
}

TEST_CASE("clips are found amid any JavaScript") {
  const std::string code = GENERATE(
      as<std::string>{}, "#!/usr/bin/env node\n@",
      "// anim.clip('x', {})\n/* anim.clip('y', {}) */ s = \"anim.clip('z', {})\"; @",
      "r = /anim.clip('x', {})[/'\"`]\\//g; @", "if (a) /'/.test(b); x = (a) / 2 / 3; y = b++ / 2; z = a[0] /1/ 2; @",
      "x = {} / 2; {} /'/.test(s); function f() {} /\"/.exec(s); @", "s = `a ${`b ${{c: '}'}.c}`} ${@} \\` $`",
      "f = () => {}\n/'/.test(s)\nf = () => {}\n(function () { @ })()",
      "function* g() { yield /'/; yield\n@; yield* h() }", "async function f() { for await (const x of y) await\n @ }",
      "a?.b?.[c]?.(d) ?? (a ?.5 : @); x ||= 1n; y **= 0777",
      "class A extends (b ?? c) { static #p = 1; static { @ } get\nx() {} async *[Symbol.x]() { #p in this } static; "
      "set = 1 }",
      "outer: for (;;) { do x(); while (y) continue outer; switch (z) { case a ? b : c: break\n default: @ } }",
      "import a, * as b from 'a' with {type: 'json'}; import 'b'; import('c'); import.meta.url; export * as c from "
      "'c'; @",
      "export {a as b, c}; export default function () { new.target; @ }",
      "let async, of, get; async(of); async\n(get); @",
      "x = {get, set: 1, async: 2, class: 3, if() {}, 'a'() {}, 1: 2}; x.class.default.function; @",
      "const q = 1\nconst w = 2\nq\n++w\ntry { throw x } catch { } finally { @ }",
      "anim.clip(); video.clip('x', {}); clip('y', {}); @");
  INFO(code);
  CHECK(clip_names(with_clip(code, "0")) == Lines{"a"});
}

TEST_CASE("every way to call anim.clip counts") {
  CHECK(clip_names(R"(const S = {duration: 1}, A = $.anim, {clip} = $.anim;
    anim.clip('a', S).anim.clip('b', S).clip('c', S,);
    window.$?.anim?.['clip']('d', S); A.clip('e', S); clip(...['f', S]);
    export {more as default}; const more = {g: S};)") == Lines{"a", "b", "c", "d", "e", "f", "g"});
  CHECK(faults("anim.clip('a'); anim.clip(5, {duration: 0}); anim.clip(name, spec)", 2) ==
        Lines{"missing-field 'a", "wrong-type 5,", "out-of-range 0}", "not-constant na", "not-constant sp"});
}

TEST_CASE("an export that holds no clip is passed over") {
  const std::string exported =
      GENERATE(as<std::string>{}, "{title: 'x', size: {w: 1}}", "{events: require('events'), tracks() {}}", "class {}",
               "load()", "[1, 2]", "{...other}");
  CHECK(clip_names(with_clip("@; export default " + exported, "0")) == Lines{"a"});
  CHECK(faults("export default {a: {duration: fast}, ...{b: {duration: 1}}}", 4) == Lines{"not-constant fast"});
}

TEST_CASE("a function as a call becomes a hook") {
  const Compilation result = accepted(R"(function shake() {}
    anim.clip('a', {duration: 9, events: [{at: 1, name: 'hit', call: shake}, {at: 2, fn() {}}, {at: 3, call: 'own'}]}))");
  Lines hooks;
  for (const Event& event : result.clips.clips[0].events) hooks.push_back(event.name + ">" + event.hook);
  CHECK(hooks == Lines{"hit>hit", "call>call", "own>own"});
  CHECK(result.diagnostics.count(Severity::warning) == 2);
}

TEST_CASE("a fault in a constant is reported once, however many clips use it") {
  CHECK(faults("const T = [{type: 'alpha', keys: [{t: 0, v: 2}]}];"
               "anim.clip('a', {duration: 1, tracks: T}); anim.clip('b', {duration: 1, tracks: T})") ==
        Lines{"out-of-range"});
}

TEST_CASE("constants that double at each step are refused, but only if a clip uses them") {
  const auto [first, step] = GENERATE(table<std::string, std::string>({{"[1]", "[c{0}, c{0}]"},
                                                                       {"[1]", "[...c{0}, ...c{0}]"},
                                                                       {"'x'", "c{0} + c{0}"},
                                                                       {"'x'", "`${{c{0}}}${{c{0}}}`"},
                                                                       {"{}", "{{a: c{0}, b: c{0}}}"}}));
  std::string code = fmt::format("const c0 = {};", first);
  for (int i = 0; i < 100; ++i) code += fmt::format("const c{} = {};", i + 1, fmt::format(fmt::runtime(step), i));
  CHECK(faults(with_clip(code + "@", "c100")) == Lines{"limit"});
  CHECK(faults(with_clip(code + "@; export default c100", "c3")).empty());
}

TEST_CASE("long chains need no deep stack") {
  constexpr std::size_t count = 20'000;
  std::string constants = "const c0 = 0, n0 = [];";
  for (std::size_t i = 0; i < count; ++i) constants += fmt::format("const c{1} = c{0} + 1, n{1} = [n{0}];", i, i + 1);
  CHECK(value_in(constants + "@", "c20000") == count);
  CHECK(faults(with_clip(constants + "@", "n20000")) == Lines{"limit"});
  CHECK(value_in("@", repeated("1 + ", count) + "0") == count);
  CHECK(value_in(repeated("if (a) b; else ", count) + "x" + repeated(".y()", count) + "; @", "1") == 1);
  for (const char* link : {"!", "a => ", "a = ", "a ? b : ", "2 ** ", "new ", "if (a) ", "`${", "class extends "}) {
    CHECK(faults(repeated(link, count)) == Lines{"limit"});
  }
}

TEST_CASE("an export may hold sheets, rigs and masks, with or without clips") {
  const std::string start = "const W = 8, sheet = image => ({image, size: [2 * W, W], grid: [2, 1]}), ARM = ['arm'];";
  const std::string rigs = "rigs: {r: {parts: ARM.length ? [{name: 'arm', position: [W, 0]}] : []}}";
  const ClipSet all =
      accepted(start + "export default {sheets: {s: sheet('s.png')}, masks: {m: ARM}, " + rigs + "}").clips;
  CHECK(all.sheets.at(0).frames.at(1).rect == std::array<float, 4>{8, 0, 8, 8});
  CHECK(all.rigs.at(0).parts.at(1).position[0] == 8);
  CHECK(all.masks.size() == 1);
  CHECK(accepted(start + "module.exports = {" + rigs + "}").clips.rigs.size() == 1);
  CHECK(accepted(start + "anim.clip('a', {duration: 1}); export default {masks: {m: ARM}}").clips.masks.size() == 1);
}

TEST_CASE("a clip, sheet, rig or mask that cannot be read is not passed over") {
  const std::string code = GENERATE(
      as<std::string>{}, "import url from './a.png'; export default {sheets: {s: {image: url, grid: [2, 1]}}}",
      "export default {rigs: {r: {parts: names.map(part)}}}", "export default {masks: {m: [game.arm]}}",
      "export default {masks: {m: {arm: game.weight}}}",
      "const sheets = {}; sheets.s = {image: 'a.png'}; export default {sheets}", "exports.rigs = {r: {parts: []}}",
      "exports.default = {b: {duration: 1}}", "export default {clips: load()}",
      "import {anim as A} from 'engine'; A.clip('b', spec)", "module.exports.masks = {m: ['arm']}",
      "export default define({sheets: {s: {frames: [{image: 'a.png'}]}}})",
      "exports.move = {blend: 'speed', points: [{at: 0, clip: 'a'}]}");
  INFO(code);
  CHECK(faults("anim.clip('a', {duration: 1});" + code) == Lines{"not-constant"});
}

TEST_CASE("an export with a lone extends counts only if that names a clip") {
  const std::string start = "anim.clip('a', {duration: 1}); ";
  CHECK(clip_names(start + "export default {b: {extends: 'a'}}") == Lines{"a", "b"});
  CHECK(faults(start + "export default {b: {extends: 'a', events: load()}}") == Lines{"wrong-type"});
  const std::string settings = GENERATE(as<std::string>{}, "{extends: 'airbnb', rules: load(), env: {ease() {;;}}}",
                                        "{sheets: {budget: {id: env.ID}}}", "{masks: {phone: [digit]}, port: 80}");
  CHECK(clip_names(start + "module.exports = " + settings) == Lines{"a"});
}
