// The transport of the static site: requests go to workers that run the engine.
//
// A worker has one thread, so it takes one request at a time and cannot be told to stop.
// One whose request is dropped gets a moment to finish, and is otherwise ended.
import { compileEngine } from './download.js';

// A file's table, a check and a tool can then work side by side.
const mostWorkers = 3;
// grace, in milliseconds, is about what a new worker takes to start.
const grace = 300;

const tag = document.querySelector('meta[name=gridlint-engine]');
const address = new URL('worker.js', import.meta.url).href;
const workerScript = globalThis.trustedTypes?.createPolicy('worker', { createScriptURL: () => address }).createScriptURL('') ?? address;

let compiling = null;
let count = 0;
const idle = [];
const waiting = new Set();

function engine() {
  return compiling ??= compileEngine(new URL(tag.content, location.href).href, Number(tag.dataset.size)).catch(error => {
    compiling = null;
    throw error;
  });
}

function spawn(module) {
  const worker = new Worker(workerScript, { type: 'module' });
  worker.postMessage({ module, lookUp: tag.dataset.lookUp });
  count++;
  return worker;
}

async function take(signal) {
  const module = await engine();
  while (idle.length === 0 && count === mostWorkers && !signal?.aborted) await new Promise(wake => waiting.add(wake));
  signal?.throwIfAborted();
  return idle.pop() ?? spawn(module);
}

function giveBack(worker, sound) {
  worker.onmessage = worker.onerror = null;
  if (sound) {
    idle.push(worker);
  } else {
    worker.terminate();
    count--;
  }
  for (const wake of waiting) wake();
  waiting.clear();
}

// ask calls hear with each line of the answer.
export async function ask(name, body, signal, hear) {
  const bytes = new Uint8Array(await new Blob([body ?? '']).arrayBuffer());
  const worker = await take(signal);
  return new Promise((resolve, reject) => {
    let timer;
    const drop = () => {
      timer = setTimeout(() => end(false), grace);
      reject(signal.reason);
    };
    const end = (sound, error) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', drop);
      giveBack(worker, sound);
      if (error) reject(new Error(error));
      else resolve();
    };
    const crash = event => {
      event?.preventDefault();
      end(false, 'The engine stopped, perhaps for want of memory. The command “gridlint check” has more room.');
    };
    worker.onerror = crash;
    worker.onmessage = ({ data }) => {
      if (data.crashed) crash();
      else if (data.finished) end(true, data.error);
      else if (!signal?.aborted) hear(data.line);
    };
    signal?.addEventListener('abort', drop);
    worker.postMessage({ name, body: bytes }, [bytes.buffer]);
  });
}
