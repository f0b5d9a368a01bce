// Generates scripts, runs each in Node, and checks that animc gives the same clips or an error. A script that changes
// nothing and hides nothing must compile.
//
//   node against_node.mjs ANIMC [COUNT [SEED]]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { runInNewContext } from 'node:vm';

const [animc, count = 600, seed = 1] = process.argv.slice(2);

let state = Number(seed);
const below = n => Math.floor((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32 * n);
const pick = choices => choices[below(choices.length)];

// Each route runs the statements `@` with `Y` standing for the very object `X`. `T` is a spare name.
const routes = `
const Y = X; @
let Y; Y = X; @
var Y = null; Y ??= X; @
const Y = Date.now() > 0 ? X : {}; @
const Y = (0, X) || {}; @
for (const Y of [X]) { @ }
var Y; for (Y of [X]) { @ }
const T = [X]; for (let i = 0; i < T.length; i++) { const Y = T[i]; @ }
const T = {a: X}; for (const k in T) { const Y = T[k]; @ }
const [, Y] = [0, X]; @
const [, ...T] = [0, X], Y = T[0]; @
const {a: {b: Y}} = {a: {b: X}}; @
var {z, ...T} = {z: 0, a: X}, Y = T.a; @
const {Y = X} = {}; @
const T = {}; [T.a] = [X]; const Y = T.a; @
const T = {}; T['a' + 1] = X; const Y = T.a1; @
const Y = {...{a: X}}.a; @
const Y = {a: 0, ...{a: X}}.a; @
const Y = [0, ...[0, X]][2]; @
const Y = {__proto__: {a: X}}.a; @
const T = [0, X]; T.shift(); const Y = T[0]; @
const T = []; T.push(X); const Y = T.pop(); @
const T = 'a,b'.split(','); T.push(X); const Y = T[2]; @
function T(Y) { @ } T(X);
{ function T(Y) { @ } } T(X);
((a, Y) => { @ })(...[0, X]);
((Y = X) => { @ })();
((...T) => { const Y = T[1]; @ })(0, X);
(function () { const Y = arguments[0]; @ })(X);
(function () { const Y = this; @ }).call(X);
(function (Y) { @ }).apply(null, [X]);
(function (a, Y) { @ }).bind(null, 0)(X);
(function () { const Y = this; @ }).bind(X)();
Reflect.apply(Y => { @ }, null, [X]);
const T = a => () => a, Y = T(X)(); @
const T = a => ({a}), Y = T(X).a; @
const T = a => [a], Y = T(X)[0]; @
({a: X, m() { const Y = this.a; @ }}).m();
const Y = {get a() { return X; }}.a; @
({set a(Y) { @ }}).a = X;
'' + {a: X, toString() { const Y = this.a; @ return ''; }};
class T { constructor(a) { this.a = a; } m() { const Y = this.a; @ } } new T(X).m();
class T { m(Y) { @ } } new (class extends T { m(a) { super.m(a); } })().m(X);
class T { constructor(Y) { @ } } new (class extends T {})(X);
class T { static a = X; } const Y = T.a; @
function T(a) { this.a = a; } T.prototype.m = function () { const Y = this.a; @ }; new T(X).m();
function* T() { yield X; } for (const Y of T()) { @ }
function* T() { const Y = yield; @ } { const g = T(); g.next(); g.next(X); }
for (const Y of {*[Symbol.iterator]() { yield X; }}) { @ }
try { throw X; } catch (Y) { @ }
((texts, Y) => { @ })\`a\${X}\`;
[X].forEach(Y => { @ });
[0].forEach(function () { const Y = this; @ }, X);
[X].reduce((sum, Y) => { @ }, 0);
[X, X].sort((a, Y) => { @ return 0; });
const Y = [X].find(a => a); @
const Y = [0].map(() => X).filter(a => a).concat([]).at(0); @
const Y = [].concat([X]).slice().reverse()[0]; @
const Y = [[X]].flat()[0]; @
const Y = [0].flatMap(() => [X])[0]; @
const Y = [0].reduce(a => a, X); @
for (const [, Y] of [X].entries()) { @ }
const Y = Array.from([X])[0]; @
const Y = Array.of(X)[0]; @
const Y = Array.prototype.slice.call([X])[0]; @
Array.prototype.T = function () { return this[0]; }; const Y = [X].T(); @
const Y = Object.values({a: X})[0]; @
for (const [, Y] of Object.entries({a: X})) { @ }
const Y = Object.fromEntries([['a', X]]).a; @
const Y = Object.assign({}, {a: X}).a; @
const Y = Object.create({a: X}).a; @
const Y = Object.defineProperty({}, 'a', {get: () => X}).a; @
const Y = Object.seal({a: X}).a; @
const Y = Reflect.get({a: X}, 'a'); @
const T = new Map(); T.set(1, X); const Y = T.get(1); @
for (const Y of new Set([X])) { @ }
const Y = new Proxy(X, {}); @
globalThis.T = X; const Y = T; @
globalThis.T = 0; T = X; const Y = globalThis.T; @
game.T = X; const Y = game.T; @
game.list.push(X); const Y = game.list.pop(); @
each([X], Y => { @ });
`.trim().split('\n');

// What is done to an object that has a `t`, or to an array.
const uses = {
  object: {
    writes: ['Y.t = 7;', 'Y.t *= 2;', 'Y.t++;', 'delete Y.t;', 'Y.extra = 1;', "Y['t' + ''] = 7;", '[Y.t] = [7];',
      '({a: Y.t} = {a: 7});', 'for (Y.t of [7]);', 'for (Y.t in {a: 1});', 'Object.assign(Y, {t: 7});',
      "Reflect.set(Y, 't', 7);", "Object.defineProperty(Y, 't', {value: 7});", 'with (Y) t = 7;', "eval('Y.t = 7');",
      '{ const {assign} = Object; assign(Y, {t: 7}); }'],
    reads: ['game.score += Y.t;', 'log(Y);', 'JSON.stringify(Y);', '({...Y}).t = 7;', 'Object.assign({}, Y).t = 7;',
      'JSON.parse(JSON.stringify(Y)).t = 7;', 'Object.keys(Y).sort();', 'log(Y).t = 7;'],
  },
  array: {
    writes: ['Y.push(1);', 'Y.length = 0;', 'Y[0] = 1;', 'Y.reverse();', 'Y.splice(0, 1);', "Y['pu' + 'sh'](1);",
      '[].push.call(Y, 1);', 'Array.prototype.unshift.apply(Y, [1]);', 'Y.fill.bind(Y)(0);', 'Y[1].t = 7;'],
    reads: ['log(Y.length);', '[...Y].reverse();', 'Y.slice().sort();', 'Y.map(k => ({...k})).forEach(k => k.t++);',
      'Y.filter(k => k.t > 0).pop();', 'Y.forEach(k => log(k));'],
  },
};
const subjects = [['object', 'DATA'], ['object', 'DATA.keys[0]'], ['object', 'KEYS[1]'], ['array', 'KEYS']];

function routed(subject, use, steps) {
  if (steps === 0) return use.replace(/\bY\b/g, subject);
  const route = pick(routes).replace(/\bY\b/g, `y${steps}`).replace(/\bT\b/g, `t${steps}`).replace(/\bX\b/g, subject);
  return route.replace('@', () => routed(`y${steps}`, use, steps - 1));
}

const texts = ['', ' 12 ', '1_0', '-0x10', '0x10', '0b11', '+.5', '5.', '1e2', '1e', '007', '00x1', '-Infinity',
  'infinity', '\\u00a03\\n', '1 2', 'a'];
const operators = ['+', '-', '*', '/', '%', '<', '>=', '==', '===', '!=', '&&', '||', '??', '|', '>>', '>>>'];

function expression(depth) {
  if (depth === 0) return pick([`${below(9)}`, '0.25', `'${pick(texts)}'`, 'N', 'V', 'true', 'null', 'undefined']);
  const part = () => expression(below(depth));
  return pick([
    () => `(${part()} ${pick(operators)} ${part()})`,
    () => `(${pick(['-', '+', '!', '~'])}${part()})`,
    () => `(${part()} ? ${part()} : ${part()})`,
    () => `Math.${pick(['max', 'min', 'round', 'floor', 'sign'])}(${part()}, ${part()})`,
    () => `twice(${part()})`,
    () => `plus(${part()})(${part()})`,
    () => `orN(${pick([part(), ''])})`,
    () => `key(${part()}, ${part()}).${pick(['t', 'v'])}`,
    () => `span({to: ${part()}})`,
    () => `last(${part()}, ${part()})`,
    () => `Object.freeze([${part()}])[0]`,
    () => `\`<\${${part()}}>\``,
  ])();
}

// Each declares the clip `SPEC`. Those in the second list may be refused.
const plainEndings = ["$.anim.clip('a', SPEC);", "const A = $.anim; A.clip('a', SPEC);",
  "$.anim.target('#hero').speed(2).clip('a', SPEC);", "(A => A.clip('a', SPEC))($.anim);",
  "let A; A = $.anim; A.clip('a', SPEC);", "const declare = $.anim.clip.bind($.anim); declare('a', SPEC);",
  "const {anim: {clip: declare}} = $; declare('a', SPEC);", 'module.exports = {a: SPEC};',
  'var ALL = Object.freeze({clips: {a: SPEC}}); module.exports = ALL;'];
const hiddenEndings = ['module.exports.a = SPEC;', 'exports.a = SPEC;', 'module.exports = {}; module.exports.a = SPEC;',
  'const ALL = {}; ALL.a = SPEC; module.exports = ALL;', 'module.exports = {a: SPEC}; module.exports.a.duration = 9;',
  'Object.assign(module.exports, {a: SPEC});', 'module.exports = Object.assign({}, {a: SPEC});',
  'module.exports = define({a: SPEC});', 'module.exports = (() => { log(); return {a: SPEC}; })();',
  "module.exports = Object.fromEntries([['a', SPEC]]);", 'const M = module; M.exports = {a: SPEC};',
  'let ALL; ALL = {a: SPEC}; module.exports = ALL;', 'module.exports = {b: SPEC}; module.exports = {a: SPEC};',
  "$.anim.clip.call($.anim, 'a', SPEC);", "$.anim.clip.apply($.anim, ['a', SPEC]);",
  "for (const name of ['a']) $.anim.clip(name, SPEC);", "V = 1; $.anim.clip('a', SPEC);",
  "early(); var LATE = 2; function early() { $.anim.clip('a', {...SPEC, speed: LATE ?? 3}); }",
  "if (!N) var LATE = 2; $.anim.clip('a', {...SPEC, speed: LATE ?? 3});"];

function generate() {
  const [kind, subject] = pick(subjects), intent = pick(['writes', 'writes', 'reads', 'hides']);
  const use = pick(uses[kind][intent === 'writes' ? 'writes' : 'reads']);
  const steps = below(4);
  const code = routed(subject, use, steps);
  // The code in a class is strict: it has no `with`, and a function stays within its block.
  if (/\bclass\b.*(\bwith \(|\{ function t)/.test(code)) return generate();
  const spec = `{duration: 100, events: [{at: 0, data: [DATA, '' + ${expression(4)}, '' + +'${pick(texts)}']}]}`;
  const source = `const N = 3; ${pick(['let', 'var'])} V = 5;
const twice = x => x * 2, plus = a => b => a + b, orN = (x = N) => x, last = (...all) => all[all.length - 1];
function key(t, v) { return {t, v}; }
const span = ({from = 1, to}) => to - from;
const KEYS = [{t: 1, v: 2}, key(3, 4)], DATA = {t: 5, keys: KEYS};
${code}
${pick(intent === 'hides' ? hiddenEndings : plainEndings).replaceAll('SPEC', () => spec)}`;
  // On a long or standard route, a copy may be taken for the object itself.
  const onlyReads = intent === 'reads' && (steps === 0 || /^(game\.score|JSON\.str|log\(Y\.)/.test(use));
  return { source, mustCompile: onlyReads };
}

function clipsInNode(source) {
  const clips = {}, module = { exports: {} }, $ = {};
  const copy = value => JSON.parse(JSON.stringify(value));
  $.anim = { clip: (name, spec) => (clips[name] = copy(spec), $), target: () => $.anim, speed: () => $.anim };
  runInNewContext(source, { $, module, exports: module.exports, game: { score: 0, list: [] }, log: () => ({}),
    each: (list, visit) => list.forEach(item => visit(item)), define: clips => clips });
  return { ...clips, ...copy(module.exports.clips ?? module.exports) };
}

const folder = mkdtempSync(join(tmpdir(), 'animc-'));
function dump(name, text) {
  writeFileSync(join(folder, name), text);
  return spawnSync(animc, ['dump', join(folder, name)], { encoding: 'utf8' });
}

let compiled = 0, refused = 0, failures = 0;
for (let i = 0; i < count; i++) {
  const { source, mustCompile } = generate();
  const clips = clipsInNode(source), ours = dump('game.js', source);
  const isRefused = ours.status === 1 && ours.stderr.includes('[not-constant]');
  const isSame = ours.status === 0 &&
    isDeepStrictEqual(JSON.parse(ours.stdout), JSON.parse(dump('node.json', JSON.stringify(clips)).stdout || '0'));
  if (isSame) {
    compiled++;
  } else if (isRefused && !mustCompile) {
    refused++;
  } else {
    failures++;
    console.log(`Script ${i}:\n${source}\nNode: ${JSON.stringify(clips)}\nanimc: ${ours.stdout}${ours.stderr}`);
  }
}
rmSync(folder, { recursive: true });
console.log(`${compiled} gave Node's clips, ${refused} were refused, and ${failures} failed.`);
process.exitCode = failures === 0 && compiled > 0 && refused > 0 ? 0 : 1;
