// The keys, labelled with what they do now, and a button for each choice that the tutor offers.

import { byId, element, setText } from "./dom.js";

const PRESS_MS = 150;
const DOUBLE_TAP_MS = 700; // the second tap would answer the next question

const keys = new Map([...document.querySelectorAll(".key")].map((key) => [key.dataset.digit, key]));

let send = () => {};
let shownChoices = "[]";
let choseAt = -Infinity;

export function onKey(pressed) {
  send = pressed;
}

// `choices` are the tutor's, as [key, label]. A key with an empty label is only a digit for now.
export function showKeys({ isLive, isCoaching, choices }) {
  const labels = new Map(choices);
  for (const [digit, key] of keys) {
    const meant = isCoaching && !labels.size ? key.dataset.coaching : key.dataset.usual;
    key.disabled = !isLive;
    setText(key.lastChild, labels.get(digit) ?? meant);
  }
  if (shownChoices === JSON.stringify(choices)) return;
  shownChoices = JSON.stringify(choices);
  byId("choices").replaceChildren(...choices.filter(([, label]) => label).map(choiceButton));
}

function choiceButton([digit, label]) {
  const button = element("button", "choice", element("kbd", "", digit), " ", element("span", "", label));
  button.firstChild.ariaHidden = "true";
  button.onclick = ({ timeStamp }) => {
    if (timeStamp - choseAt < DOUBLE_TAP_MS) return;
    choseAt = timeStamp;
    press(keys.get(digit));
  };
  return button;
}

function press(key) {
  send(key.dataset.digit);
  key.classList.add("pressed");
  setTimeout(() => key.classList.remove("pressed"), PRESS_MS);
}

for (const key of keys.values()) key.onclick = () => press(key);

addEventListener("keydown", (event) => {
  // Many keyboards need AltGr or Option for "#", and AltGr is reported as Ctrl with Alt.
  const isShortcut = event.metaKey || (event.key !== "#" && (event.ctrlKey || event.altKey));
  const key = keys.get(event.key);
  if (!key || key.disabled || event.repeat || isShortcut) return;
  event.preventDefault();
  press(key);
});
