// The page's controls, and its sign of who is speaking.

import { Call } from "./call.js";
import { coachedCallSid, isListening, isPaused, lookAgain, pressButton, putAway, watchCoach } from "./coach.js";
import { byId, setText } from "./dom.js";
import { request } from "./service.js";
import { showStanding } from "./standing.js";
import { showTurns } from "./transcript.js";

const TUTOR_DB = -55;
const LEARNER_DB = -38;
const HOLD_MS = 600; // longer than the gaps within speech, so that the sign does not flicker
const PRESS_MS = 150;
const RELOADED_WHILE_COACHING = "digame-was-coaching";
const YOUR_TURN = { repeat: "Your turn: say it back", choice: "Your turn: choose" };

const keys = new Map([...document.querySelectorAll(".key")].map((key) => [key.dataset.digit, key]));
const shown = document.body.dataset;
const lastHeardAt = { tutor: -Infinity, learner: -Infinity };

let call = null; // the latest, which may have ended
let callSid = null;
let connectedAt = 0;
let awaiting = null;
let muted = false;
let isForTheCoach = false;

const isCoachingHere = () => shown.state === "live" && coachedCallSid() === callSid;

function enter(state, headline, status) {
  Object.assign(shown, { state, speaker: "nobody" });
  setText(byId("headline"), headline);
  setText(byId("status"), status);
  setText(byId("call-label"), state === "idle" ? "Call" : "Hang up");
  byId("orb").style.removeProperty("--level");
  byId("forget").disabled = byId("sign-out").disabled = state !== "idle";
  for (const button of [...keys.values(), byId("mute")]) button.disabled = state !== "live";
  showMuted(false);
}

function dial(path = "/phone/calls") {
  setText(byId("notice"), "");
  setText(byId("clock"), "");
  awaiting = null;
  isForTheCoach = path.endsWith("coach=true");
  delete shown.elsewhere;
  putAway();
  enter("dialling", "Calling…", "Allow the microphone if you are asked");
  const placed = new Call({
    connected(sid) {
      callSid = sid;
      connectedAt = performance.now();
      showTurns([]);
      enter("live", "Connected", "In a call");
    },
    sound: showSound,
    record(record) {
      if (placed !== call) return;
      awaiting = record.awaiting;
      // The live coach's silent turns have no words.
      showTurns(record.turns.filter((turn) => turn.text || turn.speaker === "learner" || turn.interrupted));
      if (record.status === "completed") showStanding();
    },
    ended(problem) {
      if (shown.state === "live") enter("idle", "Call again any time", "Call ended");
      else enter("idle", "Ready when you are", "Not in a call");
      setText(byId("notice"), problem);
      lookAgain();
    },
  });
  call = placed;
  call.dial(path);
}

const dialTheCoach = () => shown.state === "idle" && dial("/phone/calls?coach=true");

function hangUp() {
  // Just after a reload, the last poll may be from before this call took the coaching over.
  if (isCoachingHere() || (isForTheCoach && (isPaused() || isListening()))) pressButton("finish");
  call.hangUp();
}

function showCoaching() {
  const isElsewhere = isListening() && coachedCallSid() !== callSid;
  for (const label of document.querySelectorAll(".key [data-coach]")) {
    label.dataset.usual ??= label.textContent;
    setText(label, isListening() ? label.dataset.coach : label.dataset.usual);
  }
  if (shown.state !== "idle" || isElsewhere === ("elsewhere" in shown)) return;
  document.body.toggleAttribute("data-elsewhere", isElsewhere);
  if (isElsewhere) enter("idle", "The coach is listening", "On your other call");
  else enter("idle", "Ready when you are", "Not in a call");
}

function showSound({ speakerPower, microphonePower }) {
  if (shown.state !== "live") return;
  const now = performance.now();
  const db = { tutor: 10 * Math.log10(speakerPower), learner: 10 * Math.log10(microphonePower) };
  if (db.tutor > TUTOR_DB) lastHeardAt.tutor = now;
  if (db.learner > LEARNER_DB) lastHeardAt.learner = now;
  const speaker = ["tutor", "learner"].find((who) => now - lastHeardAt[who] < HOLD_MS) ?? "nobody";
  const level = speaker === "nobody" ? 0 : Math.min(Math.max((db[speaker] + 45) / 30, 0), 1);
  const seconds = Math.floor((now - connectedAt) / 1000);

  if (shown.speaker !== speaker) shown.speaker = speaker;
  byId("orb").style.setProperty("--level", level.toFixed(1));
  setText(byId("headline"), headline(speaker));
  setText(byId("clock"), ` · ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}

function headline(speaker) {
  if (speaker === "tutor") return "The tutor is speaking";
  if (isCoachingHere() && !muted) return "The coach is listening";
  if (speaker === "learner") return "You are speaking";
  if (muted) return "You are muted";
  return awaiting ? (YOUR_TURN[awaiting.kind] ?? "Your turn") : "Listening";
}

function showMuted(isMuted) {
  muted = isMuted;
  byId("mute").setAttribute("aria-pressed", muted);
}

function press(key) {
  call.press(key.dataset.digit);
  key.classList.add("pressed");
  setTimeout(() => key.classList.remove("pressed"), PRESS_MS);
}

async function forget() {
  try {
    await request("POST", "/phone/forget");
  } catch (error) {
    return setText(byId("notice"), error.message);
  }
  call = null;
  showTurns([]);
  setText(byId("clock"), "");
  setText(byId("notice"), "");
  enter("idle", "Ready when you are", "Your next call starts from the beginning");
  showStanding();
  lookAgain();
}

async function signOut() {
  try {
    await request("POST", "/phone/sign-out");
    location.assign("/phone/sign-in");
  } catch (error) {
    setText(byId("notice"), error.message);
  }
}

byId("call").onclick = () => (shown.state === "idle" ? dial() : hangUp());
byId("start-coach").onclick = byId("resume-coach").onclick = dialTheCoach;
byId("mute").onclick = () => {
  showMuted(!muted);
  call.mute(muted);
};
byId("sign-out").onclick = signOut;
byId("forget").onclick = () => byId("confirm-forget").showModal();
byId("confirm-forget").onsubmit = ({ submitter }) => {
  if (submitter.value === "forget") forget();
};
for (const key of keys.values()) key.onclick = () => press(key);

addEventListener("keydown", (event) => {
  // Many keyboards need AltGr or Option for "#", and AltGr is reported as Ctrl with Alt.
  const isShortcut = event.metaKey || (event.key !== "#" && (event.ctrlKey || event.altKey));
  if (shown.state !== "live" || event.repeat || isShortcut || !keys.has(event.key)) return;
  event.preventDefault();
  press(keys.get(event.key));
});
addEventListener("pagehide", () => {
  if (isCoachingHere()) sessionStorage.setItem(RELOADED_WHILE_COACHING, "yes");
  call?.hangUp();
});
// A page on a home screen stays open for days.
document.addEventListener("visibilitychange", () => document.hidden || showStanding());
showStanding();

// A reload ends the call, so the coach is rung again. Coming back to the page later is no reload.
const wasCoaching = sessionStorage.getItem(RELOADED_WHILE_COACHING);
sessionStorage.removeItem(RELOADED_WHILE_COACHING);
if (wasCoaching && performance.getEntriesByType("navigation")[0]?.type === "reload") dialTheCoach();
watchCoach(showCoaching);
