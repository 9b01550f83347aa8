// Steps through a solve, a frame at a time.
import * as board from './board.js';
import { $, element } from './dom.js';

const slider = $('#step');
// frames has the last frame's number, a function that makes any frame, and perhaps the hardest one's number.
let frames = null;

export function clear() {
  frames = null;
  $('#stepper').hidden = true;
}

function go(number) {
  slider.value = number;
  const { heading, text, scene } = frames.at(slider.valueAsNumber);
  slider.ariaValueText = heading;
  $('#step-text').replaceChildren(element('strong', {}, heading), ' ', text);
  // A disabled button would drop the focus.
  $('#back').ariaDisabled = String(slider.valueAsNumber === 0);
  $('#forward').ariaDisabled = String(slider.valueAsNumber === frames.last);
  board.show(scene);
}

export function show(next) {
  frames = next;
  slider.max = frames.last;
  $('#hardest').hidden = !frames.hardest;
  $('#stepper').hidden = false;
  go(0);
}

slider.oninput = () => go(slider.valueAsNumber);
$('#back').onclick = () => go(slider.valueAsNumber - 1);
$('#forward').onclick = () => go(slider.valueAsNumber + 1);
$('#hardest').onclick = () => go(frames.hardest);
$('#board').addEventListener('keydown', event => {
  const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!frames || !stride || event.target === slider || event.altKey || event.metaKey) return;
  event.preventDefault();
  go(slider.valueAsNumber + stride);
});
