// Runs compiling.py in Pyodide, under Node.js: node compile.mjs FOLDER, where FOLDER has
// pyodide/ and site/.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide", "pyodide.mjs")));
const pyodide = await loadPyodide();
for (const name of ["pyodide", "site"]) pyodide.mountNodeFS(`/${name}`, join(folder, name));
try {
  pyodide.runPython(readFileSync(new URL("compiling.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message.trim().split("\n").at(-1));
  process.exitCode = 1;
}
