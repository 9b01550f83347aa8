// The transport of gridlint serve.

// ask calls hear with each line of the answer.
export async function ask(name, body, signal, hear) {
  const gone = error => {
    throw signal?.aborted ? error : new Error('gridlint does not answer. Is “gridlint serve” still running?');
  };
  const response = await fetch(`api/${name}`, { method: body === undefined ? 'GET' : 'POST', body, signal }).catch(gone);
  if (!response.ok) throw new Error((await response.json()).error);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = '';
  for (let chunk; !(chunk = await reader.read().catch(gone)).done;) {
    const lines = chunk.value.split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop();
    signal?.throwIfAborted();
    lines.forEach(line => hear(line));
  }
}
