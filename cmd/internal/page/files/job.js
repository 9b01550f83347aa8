// Work that takes a while, and can be cancelled.

// Progress appears only after this many milliseconds, so that quick work does not flicker.
const patience = 150;

// A Job does one thing at a time. Its meter has a Cancel button, and home takes the focus when that goes.
export class Job {
  #running = null;
  #meter;
  #home;

  constructor(meter, home) {
    this.#meter = meter;
    this.#home = home;
    meter.querySelector('button').onclick = () => this.cancel();
    document.addEventListener('keydown', event => {
      // In the editor, Escape is the way out.
      if (event.key === 'Escape' && event.target.id !== 'editor') this.cancel();
    });
  }

  get busy() {
    return this.#running !== null;
  }

  // run does work in place of any that is under way. If it fails or is cancelled, fail is told why.
  async run(work, fail) {
    this.#running?.abort();
    const mine = this.#running = new AbortController();
    this.#meter.querySelector('progress').removeAttribute('value');
    const timer = setTimeout(() => { if (this.#running === mine) this.#meter.hidden = false; }, patience);
    try {
      await work(mine.signal);
    } catch (error) {
      if (this.#running === mine) fail(mine.signal.aborted ? 'You cancelled it.' : error.message);
    }
    clearTimeout(timer);
    if (this.#running === mine) this.drop();
  }

  cancel() {
    this.#running?.abort();
  }

  // drop ends the work without a word, since nobody wants its answer any more.
  drop() {
    this.#running?.abort();
    this.#running = null;
    if (this.#meter.contains(document.activeElement)) this.#home.focus();
    this.#meter.hidden = true;
  }
}
