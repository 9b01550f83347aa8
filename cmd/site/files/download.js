// Fetches the engine once, unpacks it, and keeps it for the next visit.
import { $ } from './dom.js';

const asWasm = bytes => new Response(bytes, { headers: { 'Content-Type': 'application/wasm' } });

// A site without HTTPS, or a private window, may have no cache. The browser's own then serves.
async function openCache() {
  try {
    return await caches.open(`gridlint ${new URL('.', location.href).pathname}`);
  } catch {
    return null;
  }
}

async function keep(cache, address, bytes) {
  for (const earlier of await cache.keys()) await cache.delete(earlier);
  await cache.put(address, asWasm(bytes));
}

// fetchPacked is told the size, since a host that compresses does not give the true one.
async function fetchPacked(address, size) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  let received = 0;
  const meter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      $('#loading progress').value = received / size;
      $('#loading span').textContent = `Loading the engine: ${(received / 1e6).toFixed(1)} of ${(size / 1e6).toFixed(1)} MB`;
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(meter)).arrayBuffer());
}

async function openUnpacker() {
  const brotli = await import('./bundled/brotli.js');
  await brotli.default({ module_or_path: new URL('bundled/brotli.wasm', import.meta.url) });
  return brotli;
}

// compileEngine gives a module that any number of workers can share.
export async function compileEngine(address, size) {
  const cache = await openCache();
  const kept = await cache?.match(address);
  const compiled = kept && await WebAssembly.compileStreaming(kept).catch(() => null);
  if (compiled) return compiled;

  $('#loading').hidden = false;
  try {
    const [packed, brotli] = await Promise.all([fetchPacked(address, size), openUnpacker()]);
    const bytes = brotli.decompress(packed);
    // A full disk costs only the next visit's speed.
    if (cache) keep(cache, address, bytes).catch(() => {});
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw new Error(`The engine could not be loaded (${error.message ?? error}). Reload the page to try again.`);
  } finally {
    $('#loading').hidden = true;
  }
}
