// Calls solution(...) from the file in argv[2] for each line of input. runner.go describes the lines.
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const file = process.argv[2];
const write = process.stdout.write.bind(process.stdout);
const reply = (kind, text = "") => write(`\n@starshot${kind}${text.replace(/\n/g, " ")}\n`);

function compiles(code) {
  try {
    return Boolean(vm.compileFunction(code));
  } catch (error) {
    return false;
  }
}

// statements cuts a file after each line at which the code so far is whole, and the next line does not carry it on.
function statements(source) {
  const all = [""];
  const lines = source.split(/(?<=\n)/);
  lines.forEach((line, i) => {
    all[all.length - 1] += line;
    const goesOn = /^\s*(else\b|catch\b|finally\b|\/(?![/*])|[.,?:&|+*([`-])/.test(lines[i + 1] || "");
    if (!goesOn && compiles(all[all.length - 1])) all.push("");
  });
  return all;
}

// lost has the names that went with the statements that were left out.
const lost = new Set();

// withoutTests blanks the statements that call the solution or read input, and those that need what they would have made.
function withoutTests(source) {
  const callers = new Set(["solution"]);
  const dropped = [];
  let line = 1;
  const kept = statements(source).map((statement) => {
    const code = statement.replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[^]*?\*\//g, (part) => part.includes("/dev/stdin") ? "0" : "").trim();
    const used = code.match(/(?<![\w$.])[\w$]+/g) || [];
    const [, declared = ""] = /^(?:(?:async\s+)?function\*?|class|const|let|var)\s+([[{][^=]*|[\w$]+)/.exec(code) || [];
    const made = declared.match(/[\w$]+/g) || [];
    const defines = /^(async\s+)?(function|class)\b|^(module\.)?exports\b|^[\w$\s.]+=\s*(async\s*)?(function|(\([^)]*\)|[\w$]+)\s*=>)/.test(code);
    const calls = (code.match(/(?<![\w$.])[\w$]+(?=\s*\()/g) || []).some((name) => callers.has(name));
    const callsOrReads = calls || /[(,]\s*solution\s*[,)]|readFileSync\(\s*0|process\.stdin/.test(code);
    const isDropped = !defines && !made.includes("solution") && (callsOrReads || used.some((name) => lost.has(name)));
    for (const name of made) {
      if (isDropped) lost.add(name);
      else if (callsOrReads) callers.add(name);
    }
    if (isDropped) dropped.push(line);
    line += statement.split("\n").length - 1;
    return isDropped ? statement.replace(/.+/g, "") : statement;
  });
  if (dropped.length > 0) reply("~", dropped.join(", "));
  return kept.join("");
}

let evaluate;
try {
  const source = fs.readFileSync(process.argv[3], "utf8").replace(/^#!.*/, "").replace(/^export (default )?(?=function|const|let|var)/gm, "");
  const find = '\n;return typeof solution === "function" ? solution : module.exports.solution || module.exports';
  const names = ["require", "module", "exports", "__filename", "__dirname"];
  evaluate = vm.compileFunction((compiles(source) ? withoutTests(source) : source) + find, names, { filename: file });
} catch (error) {
  console.error(String(error.stack).split("\n    at ")[0].replace(file, path.basename(file)));
  process.exit(1);
}

process.stdout.write = process.stderr.write = () => true;
for (const method of ["log", "info", "debug", "warn", "error", "table", "dir"]) console[method] = () => {};
const ownRequire = require("module").createRequire(file);
const builtIn = new Set(Object.keys(globalThis));

function load() {
  // An assignment without let or const makes a global, which the next case must not see.
  for (const name of Object.keys(globalThis)) if (!builtIn.has(name)) delete globalThis[name];
  const module = { exports: {} };
  return evaluate(ownRequire, module, module.exports, file, path.dirname(file));
}

Error.stackTraceLimit = Infinity; // so that a stack's lines count the depth of its calls

function report(error, kind) {
  const words = String(error).split("\n")[0].slice(0, 200);
  const frames = String(error && error.stack).split(file + ":").slice(1);
  const [, missing] = /^ReferenceError: (\S+) is not defined/.exec(words) || [];
  if (lost.has(missing)) reply("^", missing);
  // A call with too many arguments, as in Math.max(...list), fills the stack too, and is no recursion.
  else if (kind === "!" && words.includes("Maximum call stack size") && frames.length > 100) reply("*", String(frames.length));
  else if (kind === "!" && words.includes("allocation failed")) reply("%");
  else reply(kind, words + (frames.length > 0 ? ` (${path.basename(file)}:${parseInt(frames[0])})` : ""));
}

function run(line) {
  const solution = load();
  if (typeof solution !== "function") return reply("?");
  const value = solution(...JSON.parse(line));
  const plain = (_, part) => (typeof part === "bigint" ? Number(part) : ArrayBuffer.isView(part) ? Array.from(part) : part);
  reply("=", typeof value === "bigint" || Number.isNaN(value) ? String(value) : String(JSON.stringify(value, plain)));
}

try {
  load();
} catch (error) {
  report(error, "#");
}
reply(">", "Node.js " + process.versions.node);
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  try {
    run(line);
  } catch (error) {
    report(error, "!");
  }
});
