// The site's worker: Pyodide, and toolkit/hosts/site/worker.py in it. It fetches nothing itself.

const HOME = "https://boardlab.invalid/"; // where Pyodide is told that its files are
let pyodide;
let receive;

// As toolkit/hosts/site/parts.py packs them: a line of names and sizes, and then the files.
function* filesIn(content) {
  const bytes = new Uint8Array(content);
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))))
    yield [name, bytes.subarray(at, (at += size))];
}

// WebKit lets a worker like this one read no Blob.
function moduleOf(bytes) {
  return import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(bytes))}`);
}

const TASKS = {
  async start(content) {
    const files = Object.fromEntries(filesIn(content));
    const headers = { "Content-Type": "application/wasm" };
    self.fetch = async (address) =>
      new Response(files[String(address).slice(HOME.length)], { headers });
    // Pyodide would only warn of a browser that is too old for it, and never start.
    if (!WebAssembly.validate(files["pyodide.asm.wasm"])) throw new Error("WebAssembly is too old");
    const { loadPyodide } = await moduleOf(files["pyodide.mjs"]);
    pyodide = await loadPyodide({
      indexURL: HOME,
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      createPyodideModule: (await moduleOf(files["pyodide.asm.mjs"])).default,
    });
  },

  install(content) {
    for (const [name, bytes] of filesIn(content)) {
      pyodide.FS.mkdirTree(`/site/${name}`.replace(/\/[^/]*$/, ""));
      pyodide.FS.writeFile(`/site/${name}`, bytes, { canOwn: true });
    }
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  },

  prepare() {
    pyodide.runPython("import sys; sys.path.insert(0, '/site')");
    receive = pyodide.pyimport("toolkit.hosts.site.worker").start((text) => postMessage(text));
  },

  receive: (text) => receive(text),
  wait() {},
};

let queue = Promise.resolve();
onmessage = ({ data: { task, content } }) => {
  queue = queue
    .then(() => TASKS[task](content))
    .then(
      () => postMessage({}),
      (error) => postMessage({ error: String(error?.message ?? error) }),
    );
};
