// Holds the page's source and the catalogue against each other. It fails on an unknown id, on a
// missing or surplus argument, on a message of the page's that nothing uses, and on one that is
// used before it has been fetched.
//
// It asks TypeScript what each call of `t` and `rich` can be given, so an id may be any expression
// whose type is a few strings, such as `page-title-${game.name}`. `.ci/web/check` runs this.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const tool = createRequire(join(ROOT, ".ci/web/tools"));
/** @type {typeof import("typescript")} */
const ts = tool("typescript");
/** @type {typeof import("@fluent/syntax")} */
const fluent = tool("@fluent/syntax");

const PREFIX = "page-";
/** The messages below this line of the catalogue are fetched with the screens of these folders. */
const EXTRA_MARK = "### Fetched on demand";
const EXTRA_FOLDERS = /screens\/(admin|making)\//;
const HTML_TAGS = ["b", "bdi", "code"];

/** @type {string[]} */
const faults = [];
const source = readFileSync(join(ROOT, "locales", "en.ftl"), "utf8");
const catalogue = readCatalogue();
/** @type {Set<string>} */
const used = new Set();

function readCatalogue() {
  // A test in Rust finds mistakes of syntax, and ids that are there twice.
  const messages = fluent.parse(source, {}).body.filter((entry) => entry instanceof fluent.Message);
  return new Map(messages.map((message) => [message.id.name, message]));
}

/** What messages need, with those that they refer to. */
class Needs extends fluent.Visitor {
  /** @type {Set<string>} */
  arguments = new Set();
  /** The arguments that choose a plural, which a string cannot do. @type {Set<string>} */
  numbers = new Set();
  hasTags = false;
  /** @type {string[]} */
  unknown = [];
  /** The server sends a message of the terminal's only if the script names it. @type {string[]} */
  unsent = [];
  /** Those that the first load lacks. @type {string[]} */
  extra = [];

  /** @param {string} id */
  add(id) {
    const message = catalogue.get(id);
    if (message?.value) this.visit(message.value);
    else this.unknown.push(id);
    used.add(id);
    if ((message?.span?.start ?? 0) > source.indexOf(EXTRA_MARK)) this.extra.push(id);
  }

  /** @param {import("@fluent/syntax").MessageReference} reference */
  visitMessageReference({ id }) {
    this.add(id.name);
    if (!id.name.startsWith(PREFIX)) this.unsent.push(id.name);
  }

  /** @param {import("@fluent/syntax").VariableReference} reference */
  visitVariableReference({ id }) {
    this.arguments.add(id.name);
  }

  /** @param {import("@fluent/syntax").SelectExpression} select */
  visitSelectExpression(select) {
    const { selector, variants } = select;
    const isPlural = variants.some(({ key }) => !("name" in key) || key.name === "one");
    if (isPlural && selector instanceof fluent.VariableReference)
      this.numbers.add(selector.id.name);
    this.genericVisit(select);
  }

  /** @param {import("@fluent/syntax").TextElement} text */
  visitTextElement({ value }) {
    for (const [, tag = ""] of value.matchAll(/<(\w+)>/g)) {
      this.hasTags = true;
      if (!HTML_TAGS.includes(tag)) this.arguments.add(tag);
    }
  }
}

/**
 * @param {import("typescript").CallExpression} call
 * @returns {Generator<string>} what is wrong with it
 */
function* faultsOf({ expression, arguments: [id, args] }) {
  const needs = new Needs();
  for (const choice of id ? choicesOf(checker.getTypeAtLocation(id)) : []) {
    if (!choice.isStringLiteral()) {
      yield "the id's type must be a few strings, not any";
      continue;
    }
    needs.add(choice.value);
    const isNamed = id?.getText().includes(`"${choice.value}"`);
    if (!isNamed && !choice.value.startsWith(PREFIX)) needs.unsent.push(choice.value);
  }
  for (const id of needs.unsent) yield `${id} is not sent to the page, unless it is named in full`;
  for (const id of needs.unknown) yield `${id} is unknown`;
  if (!EXTRA_FOLDERS.test(expression.getSourceFile().fileName)) {
    for (const id of needs.extra) yield `${id} must stand above "${EXTRA_MARK}"`;
  }
  if (needs.hasTags && expression.getText() === "t") yield "a message with tags needs `rich`";

  const given = args ? checker.getTypeAtLocation(args).getProperties() : [];
  for (const name of needs.arguments) {
    if (!given.some((argument) => argument.name === name)) yield `the argument ${name} is missing`;
  }
  for (const argument of given) {
    const { name } = argument;
    const types = choicesOf(checker.getTypeOfSymbol(argument));
    const isText = types.some((type) => type.flags & ts.TypeFlags.StringLike);
    if (!needs.arguments.has(name)) yield `the argument ${name} is surplus`;
    if (needs.numbers.has(name) && isText) yield `the argument ${name} must be a number`;
  }
}

/** @param {import("typescript").Type} type */
function choicesOf(type) {
  return type.isUnion() ? type.types : [type];
}

/** @param {import("typescript").Node} node */
function visit(node) {
  if (ts.isCallExpression(node) && ["t", "rich"].includes(node.expression.getText())) {
    const file = node.getSourceFile();
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    const place = `${relative(ROOT, file.fileName)}:${line + 1}`;
    for (const fault of faultsOf(node)) faults.push(`${place}: ${fault}`);
  }
  ts.forEachChild(node, visit);
}

const { config } = ts.readConfigFile(join(ROOT, ".ci/web/tsconfig.json"), ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, join(ROOT, ".ci/web"));
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();
for (const file of program.getSourceFiles()) {
  if (fileNames.includes(file.fileName) && !file.fileName.endsWith("/locale.ts")) visit(file);
}
for (const id of catalogue.keys()) {
  if (id.startsWith(PREFIX) && !used.has(id)) faults.push(`nothing uses ${id}`);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
