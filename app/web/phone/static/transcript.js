// The transcript. Turns may be amended or withdrawn, so the list is brought in line with each poll.

import { byId, element, fillList, setText } from "./dom.js";
import { _ } from "./messages.js";

const SPEAKERS = { tutor: _("Tutor"), learner: _("You"), other: _("Other person") };
const REMARKS = {
  right: _("✓ Right"),
  near: _("Almost"),
  wrong: _("Not quite"),
  unheard: _("Not caught"),
  interrupted: _("Interrupted"),
};
// How the service writes what was not the learner's own speech.
const OTHER_PERSON = "[other person] ";
const KEY = /^\[key (.)\]$/;
const HIDDEN = "[hidden]";
const FOLLOWING_WITHIN_PX = 48; // someone who has scrolled further up is reading, and is left there

const list = byId("turns");
const scroller = byId("scroller");

let following = true;
let lastTopPx = 0;

scroller.onscroll = () => {
  const unseenPx = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  following = unseenPx < FOLLOWING_WITHIN_PX || (following && scroller.scrollTop >= lastTopPx);
  lastTopPx = scroller.scrollTop;
};

const keepLatestInView = new ResizeObserver(() => {
  if (following && list.children.length) scroller.scrollTop = scroller.scrollHeight;
});
keepLatestInView.observe(list);
keepLatestInView.observe(scroller);

export const showTurns = (turns) => fillTurns(list, turns);

export function fillTurns(into, turns) {
  // The live coach's silent turns have no words.
  const said = turns.filter((turn) => turn.text || turn.speaker === "learner" || turn.interrupted);
  fillList(into, said, blankTurn, fill);
}

function fill(item, turn) {
  const remark = turn.interrupted ? "interrupted" : (turn.verdict ?? "");
  const speaker = turn.text.startsWith(OTHER_PERSON) ? "other" : turn.speaker;
  const words = turn.text
    .replace(OTHER_PERSON, "")
    .replace(KEY, (all, key) => _("Pressed {key}", { key }))
    .replaceAll(HIDDEN, "••••");
  Object.assign(item.dataset, { speaker, remark });
  setText(item.querySelector(".speaker"), SPEAKERS[speaker]);
  setText(item.querySelector(".remark"), REMARKS[remark] ?? "");
  setText(item.querySelector(".words"), words || "…");
}

function blankTurn() {
  const about = element("p", "about", element("b", "speaker"), " ", element("span", "remark"));
  return element("li", "turn", about, element("p", "words"));
}
