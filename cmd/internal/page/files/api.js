async function ask(path, options) {
  let response;
  try {
    response = await fetch(`api/${path}`, options);
  } catch (error) {
    throw options?.signal?.aborted ? error : new Error('gridlint does not answer. Is “gridlint serve” still running?');
  }
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

export const examples = async () => (await ask('examples')).json();

// scan lists the puzzles in a text or a file.
export const scan = async (body, signal) => (await ask('scan', { method: 'POST', body, signal })).json();

// inspect yields the events of one check as they happen.
export async function* inspect(request, signal) {
  const response = await ask('inspect', { method: 'POST', body: JSON.stringify(request), signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop();
    for (const line of lines) {
      signal.throwIfAborted();
      const event = JSON.parse(line);
      if (event.error) throw new Error(event.error);
      yield event;
    }
  }
}
