// The engine's one interface. Behind it is a server, or workers in this browser.

// cmd/site adds the tag, and wasm.js with it.
const transport = import(document.querySelector('meta[name=gridlint-engine]') ? './wasm.js' : './http.js');

// stream calls hear with each part of an answer. A request is an object, or the raw text or file of a scan.
export async function stream(name, request, signal, hear) {
  const body = request?.constructor === Object ? JSON.stringify(request) : request;
  let failure;
  await (await transport).ask(name, body, signal, line => {
    const part = JSON.parse(line);
    if (part.error) failure = new Error(part.error);
    else hear(part);
  });
  signal?.throwIfAborted();
  if (failure) throw failure;
}

// ask gives an answer that has one part.
export async function ask(name, request, signal) {
  let answer;
  await stream(name, request, signal, part => { answer = part; });
  return answer;
}
