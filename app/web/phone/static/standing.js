// The learner's own progress and due words.

import { byId, element, setText } from "./dom.js";
import { _ } from "./messages.js";
import { request } from "./service.js";

// It is only a side panel, so a failure leaves it as it was.
export async function showStanding() {
  const me = await request("GET", "/phone/me").catch(() => null);
  if (!me) return;
  byId("sign-out").hidden = !me.signed_in;
  byId("sign-in").hidden = byId("forget").hidden = byId("remembered").hidden = me.signed_in;
  setText(byId("standing-title"), me.name ? _("{name}’s progress", me) : _("Your progress"));
  setText(byId("met"), String(me.met));
  setText(byId("known"), String(me.known));
  setText(byId("recall"), me.recall === null ? "–" : `${Math.round(100 * me.recall)}%`);
  setText(byId("minutes"), String(me.minutes));
  setText(byId("due-title"), me.due ? _("Due for review: {due}", me) : _("Due for review"));
  setText(byId("due-note"), note(me));
  byId("due").replaceChildren(...me.due_words.map(dueWord));
}

function note({ met, due, due_words: shown }) {
  if (!met) return _("The words that you learn will wait here when it is time to review them.");
  if (!due) return _("Nothing is due today.");
  const rest = due > shown.length ? _("And {count} more.", { count: due - shown.length }) : "";
  return [rest, _("Call and say “review”.")].join(" ").trim();
}

function dueWord({ text, language, meaning }) {
  const word = Object.assign(element("b", "", text), { lang: language });
  return element("li", "", word, " ", element("span", "", meaning));
}
