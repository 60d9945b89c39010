// Calls solution(...) from the file in argv[2] for each line of input. runner.go describes the lines.
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const file = process.argv[2];
const write = process.stdout.write.bind(process.stdout);
const reply = (kind, text = "") => write(`\n@starshot${kind}${text.replace(/\n/g, " ")}\n`);

let load;
try {
  const source = fs.readFileSync(process.argv[3], "utf8").replace(/^#!.*/, "").replace(/^export (default )?(?=function|const|let|var)/gm, "");
  const find = '\n;return typeof solution === "function" ? solution : module.exports.solution || module.exports';
  load = vm.compileFunction(source + find, ["require", "module", "exports"], { filename: file });
} catch (error) {
  console.error(String(error.stack).split("\n    at ")[0]);
  process.exit(1);
}

process.stdout.write = process.stderr.write = () => true;
for (const method of ["log", "info", "debug", "warn", "error", "table", "dir"]) console[method] = () => {};
const ownRequire = require("module").createRequire(file);
const builtIn = new Set(Object.keys(globalThis));

function run(line) {
  // An assignment without let or const makes a global, which the next case must not see.
  for (const name of Object.keys(globalThis)) if (!builtIn.has(name)) delete globalThis[name];
  const module = { exports: {} };
  const solution = load(ownRequire, module, module.exports);
  if (typeof solution !== "function") return reply("?");
  const value = solution(...JSON.parse(line));
  const plain = (_, part) => (typeof part === "bigint" ? Number(part) : ArrayBuffer.isView(part) ? Array.from(part) : part);
  reply("=", Number.isNaN(value) || value === undefined ? String(value) : String(JSON.stringify(value, plain)));
}

reply(">");
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  try {
    run(line);
  } catch (error) {
    const place = String(error && error.stack).split(file + ":")[1];
    reply("!", String(error).slice(0, 200) + (place ? ` (${path.basename(file)}:${parseInt(place)})` : ""));
  }
});
