// Joins the page's modules and libraries into one script, and its style sheets into one sheet.
// The output is committed, so that building the server needs no Node.js.
//
// `node bundle-page.mjs FOLDER` writes it there. `.ci/web/check` installs the tools, and runs this.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { argv } from "node:process";
import { fileURLToPath } from "node:url";

const MODULES = fileURLToPath(new URL("../.ci/web/node_modules", import.meta.url));
const PAGE = fileURLToPath(new URL("../src/web/page", import.meta.url));
const NOTICE = "/* Generated from src/web/page by `.ci/web/check --write`. Do not edit. */";
/** Where each library's licence is. Fluent's package names the Apache licence, but lacks its text. */
const LICENCES = {
  "@fluent/bundle, by Mozilla": join(MODULES, "../fluent-LICENSE"),
  preact: join(MODULES, "preact/LICENSE"),
  uqr: join(MODULES, "uqr/LICENSE"),
};

/** @type {import("esbuild")} */
const { buildSync } = createRequire(join(MODULES, "tools"))("esbuild");

const folder = argv[2];
if (!folder) throw new Error("name the folder to write to");

/** Only a party's host needs the QR code, so it is a script of its own, fetched when it is shown. */
const OUTPUTS = { "page.js": "main.ts", "page.css": "main.css", "qr.js": "qr.ts" };

for (const [output, source] of Object.entries(OUTPUTS)) {
  buildSync({
    entryPoints: [join(PAGE, source)],
    outfile: join(folder, output),
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    // The oldest browsers that index.html names.
    target: ["chrome108", "firefox125", "safari16"],
    nodePaths: [MODULES],
    banner: { js: NOTICE, css: NOTICE },
    // Short lines keep the commits of the output small.
    lineLimit: 200,
  });
}

const licences = Object.entries(LICENCES).map(
  ([name, file]) => `The page includes ${name}:\n\n${readFileSync(file, "utf8").trim()}\n\n`,
);
writeFileSync(join(folder, "LICENSE"), licences.join(""));
