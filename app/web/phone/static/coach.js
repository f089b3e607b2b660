// The live coach's panel. All that it shows comes from the service, so a reload loses nothing and
// the call itself may be on another phone.

import { byId, copyText, element, fillList, setText } from "./dom.js";
import { _ } from "./messages.js";
import { request } from "./service.js";

const CARDS = 3;
const POLL_MS = { listening: 250, otherwise: 2000 };
const CLOSED = "digame-closed-coaching";
const SPEAKERS = { true: _("You"), false: _("Other person") };

const nameOf = ({ id, call_sid: sid }) => `${sid}/${id}`;
const buttons = [...document.querySelectorAll("[data-press]")];

let coaching = null;
let onChange = () => {};
let timer;
let polls = 0;

export const isListening = () => coaching?.status === "listening";
export const isPaused = () => coaching?.status === "paused";
export const coachedCallSid = () => (isListening() ? coaching.call_sid : null);

export function watchCoach(changed) {
  onChange = changed;
  return lookAgain();
}

export async function lookAgain() {
  clearTimeout(timer);
  const poll = ++polls;
  const latest = await request("GET", "/phone/coach").catch(() => undefined);
  if (poll !== polls) return;
  byId("coach-offline").hidden = latest !== undefined;
  if (latest !== undefined) coaching = latest || null;
  show();
  timer = setTimeout(lookAgain, POLL_MS[isListening() && !document.hidden ? "listening" : "otherwise"]);
}

// Makes way for the transcript of a new call. The summary can be shown again.
export function putAway() {
  if (coaching?.status !== "finished") return;
  localStorage.setItem(CLOSED, nameOf(coaching));
  setText(byId("copied"), "");
  show();
}

export async function pressButton(button) {
  try {
    await request("POST", `/phone/coach/${button}`);
    setText(byId("coach-notice"), "");
  } catch (error) {
    setText(byId("coach-notice"), error.message);
  }
  lookAgain();
}

function show() {
  const isClosed = coaching?.status === "finished" && localStorage.getItem(CLOSED) === nameOf(coaching);
  const status = coaching && !isClosed ? coaching.status : "off";
  document.body.dataset.coach = status;
  byId("reopen-coach").hidden = !isClosed;
  onChange();
  if (status === "off") return;

  const { board, summary, tutor_said: tutorSaid } = coaching;
  const last = board.lines.at(-1);
  const theirs = board.lines.findLast((said) => !said.by_learner);
  setText(byId("coach-title"), [_("Live coach"), board.scene].filter(Boolean).join(" · "));
  setText(byId("tutor-said").lastChild, tutorSaid);
  byId("tutor-said").hidden = !tutorSaid;
  byId("missed").hidden = !board.missed;
  setText(byId("heard"), theirs?.text ?? _("Waiting for the other person to speak…"));
  byId("heard").lang = theirs ? board.language : document.documentElement.lang;
  byId("heard-label").hidden = !theirs;
  byId("coach-failure").hidden = board.state !== "failed";
  byId("mine").setAttribute("aria-pressed", board.mine_next);
  byId("swap").disabled = !last;
  setText(byId("swap"), last?.by_learner ? _("That was them") : _("That was me"));
  setText(byId("more"), board.cards.length || board.state === "making" ? _("More") : _("Ways to begin"));
  setText(byId("summary"), summary ?? "");
  showCards(board, last?.card);
  fillList(byId("lines"), board.lines, blankLine, (item, said) => {
    item.dataset.mine = said.by_learner;
    setText(item.firstChild, SPEAKERS[said.by_learner]);
    setText(item.lastChild, said.text);
  });
}

function showCards({ cards, state, language }, used) {
  const places = Array.from({ length: state === "making" ? CARDS : cards.length }, (_, n) => cards[n]);
  byId("cards").setAttribute("aria-busy", state === "making");
  fillList(byId("cards"), places, blankCard, (item, card) => {
    item.dataset.state = card ? (card.text === used?.text ? "used" : "ready") : "coming";
    item.firstChild.lang = language;
    for (const part of item.children) setText(part, card?.[part.className] ?? "");
  });
}

const blankCard = () => element("li", "card", ...["text", "sounds", "meaning"].map((part) => element("p", part)));
const blankLine = () => element("li", "", element("b", ""), " ", element("span", ""));

function reopen() {
  localStorage.removeItem(CLOSED);
  show();
}

async function close() {
  if (coaching.status === "paused") await pressButton("finish");
  putAway();
}

for (const button of buttons) button.onclick = () => pressButton(button.dataset.press);
byId("copy").onclick = () => copyText(byId("summary"), byId("copied"));
byId("reopen-coach").onclick = reopen;
byId("close-coach").onclick = close;
