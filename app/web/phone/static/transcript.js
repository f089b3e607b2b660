// The transcript. Turns may be amended or withdrawn, so the list is brought in line with each poll.

import { byId, element, fillList, setText } from "./dom.js";

const SPEAKERS = { tutor: "Tutor", learner: "You" };
const REMARKS = {
  right: "✓ Right",
  near: "Almost",
  wrong: "Not quite",
  unheard: "Not caught",
  interrupted: "Interrupted",
};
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

export const showTurns = (turns) => fillList(list, turns, blankTurn, fill);

function fill(item, turn) {
  const remark = turn.interrupted ? "interrupted" : (turn.verdict ?? "");
  Object.assign(item.dataset, { speaker: turn.speaker, remark });
  setText(item.querySelector(".speaker"), SPEAKERS[turn.speaker]);
  setText(item.querySelector(".remark"), REMARKS[remark] ?? "");
  setText(item.querySelector(".words"), turn.text || "…");
}

function blankTurn() {
  const about = element("p", "about", element("b", "speaker"), " ", element("span", "remark"));
  return element("li", "turn", about, element("p", "words"));
}
