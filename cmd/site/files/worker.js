// One copy of the engine. Its first message is the compiled module, and each later one a request.
import './wasm_exec.js';

let lookUpAddress;

// host is what the Go side calls. That side adds host.ask once it is running.
globalThis.host = {
  send: line => postMessage({ line }),
  finish: error => postMessage({ finished: true, error }),

  // lookUp gives the text behind a short link, or none if the service does not let a page read it.
  async lookUp(id) {
    if (!lookUpAddress) return '';
    try {
      const response = await fetch(lookUpAddress + id, { referrerPolicy: 'no-referrer', signal: AbortSignal.timeout(10_000) });
      return response.ok ? await response.text() : '';
    } catch {
      return '';
    }
  },
};

async function start({ module, lookUp }) {
  lookUpAddress = lookUp;
  const go = new Go();
  // The program never returns, unless it has run out of memory or stack.
  go.run(await WebAssembly.instantiate(module, go.importObject)).finally(() => postMessage({ crashed: true }));
}

let started;

onmessage = async ({ data }) => {
  try {
    await (started ??= start(data));
    if (data.name) host.ask(data.name, data.body);
  } catch {
    postMessage({ crashed: true });
  }
};
