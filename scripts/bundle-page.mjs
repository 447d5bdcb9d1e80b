// Joins the page's modules and libraries into scripts, and its style sheets into sheets.
// The output is committed, so that building the server needs no Node.js.
//
// `node bundle-page.mjs FOLDER` writes it there. `.ci/web/check` installs the tools, and runs this.

import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { argv } from "node:process";
import { fileURLToPath } from "node:url";

const MODULES = fileURLToPath(new URL("../.ci/web/node_modules", import.meta.url));
const PAGE = fileURLToPath(new URL("../src/web/page", import.meta.url));
const EXTRA_FOLDERS = /screens\/(admin|making)\//;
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

/** @satisfies {import("esbuild").BuildOptions} */
const OPTIONS = {
  absWorkingDir: PAGE,
  outdir: resolve(folder),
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
};

// Few need the QR code, so it is a script of its own, fetched when it is shown.
buildSync({ ...OPTIONS, entryPoints: { page: "main.css", extra: "extra.css", qr: "qr.ts" } });

// `extra.ts` imports `main.ts`, so what the two share is the whole first load. That is `page.js`,
// and `main.js` is left with nothing but an import of it.
const { metafile } = buildSync({
  ...OPTIONS,
  entryPoints: ["main.ts", "extra.ts"],
  splitting: true,
  chunkNames: "page",
  metafile: true,
});
rmSync(join(folder, "main.js"));

// The first load lacks the messages of these folders' screens.
const firstLoad = Object.entries(metafile.outputs).find(([file]) => file.endsWith("page.js"));
const strays = Object.keys(firstLoad?.[1].inputs ?? {}).filter((file) => EXTRA_FOLDERS.test(file));
if (strays.length > 0) throw new Error(`only extra.ts may import ${strays}`);

// The scripts know each other by short names, which change with each build. So a page that was
// loaded before the server's upgrade must fail to import the newer `extra.js`, and this sees to it.
const [page, extra] = [join(folder, "page.js"), join(folder, "extra.js")];
const build = `build_${createHash("sha256").update(readFileSync(page)).digest("hex").slice(0, 8)}`;
appendFileSync(page, `export const ${build}=0;\n`);
appendFileSync(extra, `import{${build}}from"./page.js";\n`);

const licences = Object.entries(LICENCES).map(
  ([name, file]) => `The page includes ${name}:\n\n${readFileSync(file, "utf8").trim()}\n\n`,
);
writeFileSync(join(folder, "LICENSE"), licences.join(""));
