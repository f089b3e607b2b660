// The learner's past calls, and the dialog that shows one of them.

import { byId, copyText, element, setText } from "./dom.js";
import { LANGUAGE, _ } from "./messages.js";
import { request } from "./service.js";
import { fillTurns } from "./transcript.js";

const WHEN = new Intl.DateTimeFormat(LANGUAGE, {
  weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit",
});

let latestOpened;

// It is only a side panel, so a failure leaves it as it was.
export async function showPastCalls(before = null) {
  const page = await request("GET", `/phone/history${before ? `?before=${before}` : ""}`).catch(() => null);
  if (!page) return;
  byId("past-calls")[before ? "append" : "replaceChildren"](...page.calls.map(listed));
  byId("older").hidden = !page.older;
  byId("older").onclick = async () => {
    byId("older").disabled = true;
    await showPastCalls(page.older);
    byId("older").disabled = false;
  };
}

function listed(call) {
  const facts = [_("{count} min", { count: Math.max(1, Math.round(call.seconds / 60)) })];
  if (call.answers) facts.push(_("{right} of {answers} right", call));
  if (call.coached) facts.push(_("Live coach"));
  const when = WHEN.format(new Date(call.at));
  const button = element("button", "", element("b", "", when), " ", element("span", "", facts.join(" · ")));
  button.onclick = () => open(call.sid, when);
  return element("li", "", button);
}

async function open(sid, when) {
  latestOpened = sid;
  setText(byId("past-call-title"), when);
  show([], [], _("Loading…"));
  byId("past-call").showModal();
  try {
    const { turns, summaries } = await request("GET", `/phone/calls/${sid}`);
    if (sid === latestOpened) show(turns, summaries, turns.length ? "" : _("This call’s transcript is no longer kept."));
  } catch (error) {
    if (sid === latestOpened) show([], [], error.message);
  }
}

function show(turns, summaries, note) {
  fillTurns(byId("past-turns"), turns);
  byId("past-coaching").hidden = !summaries.length;
  setText(byId("past-summary"), summaries.join("\n\n\n"));
  setText(byId("copied-past"), "");
  setText(byId("past-note"), note);
}

byId("copy-past").onclick = () => copyText(byId("past-summary"), byId("copied-past"));
