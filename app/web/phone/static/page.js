// The page's controls, and its sign of who is speaking.

import { Call } from "./call.js";
import { coachedCallSid, isListening, isPaused, lookAgain, pressButton, putAway, watchCoach } from "./coach.js";
import { byId, setText } from "./dom.js";
import { onKey, showKeys } from "./keypad.js";
import { _ } from "./messages.js";
import { showPastCalls } from "./past.js";
import { request } from "./service.js";
import { showStanding } from "./standing.js";
import { showTurns } from "./transcript.js";

const TUTOR_DB = -55;
const LEARNER_DB = -38;
const HOLD_MS = 600; // longer than the gaps within speech, so that the sign does not flicker
const DOUBLE_TAP_MS = 800;
const RELOADED_WHILE_COACHING = "digame-was-coaching";
const YOUR_TURN = { repeat: _("Your turn: say it back"), choice: _("Your turn: choose") };

const shown = document.body.dataset;
const lastHeardAt = { tutor: -Infinity, learner: -Infinity };

let call = null; // the latest, which may have ended
let callSid = null;
let connectedAt = 0;
let awaiting = null;
let choices = [];
let muted = false;
let isStalled = false;
let isForTheCoach = false;
let restTimer;

const isCoachingHere = () => shown.state === "live" && coachedCallSid() === callSid;
const beReady = (status = _("Not in a call")) => enter("idle", _("Ready when you are"), status);

function enter(state, headline, status) {
  if ((state === "idle") !== (shown.state === "idle")) restButtons();
  Object.assign(shown, { state, speaker: "nobody" });
  isStalled = false;
  setText(byId("headline"), headline);
  setText(byId("status"), status);
  setText(byId("call-label"), state === "idle" ? _("Call") : _("Hang up"));
  byId("orb").style.removeProperty("--level");
  byId("forget").disabled = byId("sign-out").disabled = state !== "idle";
  byId("mute").disabled = state !== "live";
  labelKeys();
}

// Call and Hang up share a place, so for a moment after they change, a tap was meant for the other.
function restButtons() {
  const rest = (isResting) => {
    for (const id of ["call", "start-coach"]) byId(id).ariaDisabled = isResting;
  };
  rest(true);
  clearTimeout(restTimer);
  restTimer = setTimeout(rest, DOUBLE_TAP_MS, false);
}

const unlessResting = (act) => () => byId("call").ariaDisabled === "true" || act();

function labelKeys() {
  const isLive = shown.state === "live";
  showKeys({ isLive, isCoaching: isListening(), choices: isLive ? choices : [] });
}

function dial({ coach = false, startsMuted = false } = {}) {
  setText(byId("notice"), "");
  setText(byId("clock"), "");
  [awaiting, choices, isForTheCoach] = [null, [], coach];
  delete shown.elsewhere;
  showMuted(startsMuted);
  enter("dialling", _("Calling…"), _("Allow the microphone if you are asked"));
  const placed = new Call({
    connected(sid) {
      callSid = sid;
      connectedAt = performance.now();
      putAway();
      showTurns([]);
      enter("live", _("Connected"), _("In a call"));
    },
    sound: showSound,
    stalled: showStalled,
    record(record) {
      if (placed !== call) return;
      ({ awaiting, choices = [] } = record);
      labelKeys();
      showTurns(record.turns);
      if (record.status !== "completed") return;
      if (record.problem && !byId("notice").textContent) setText(byId("notice"), _(record.problem));
      showRecord();
    },
    ended(problem) {
      if (shown.state === "live") enter("idle", _("Call again any time"), _("Call ended"));
      else beReady();
      setText(byId("notice"), problem);
      lookAgain();
    },
  });
  call = placed;
  call.mute(muted);
  call.dial(coach ? "/phone/calls?coach=true" : "/phone/calls");
}

function hangUp() {
  // Just after a reload, the last poll may be from before this call took the coaching over.
  if (isCoachingHere() || (isForTheCoach && (isPaused() || isListening()))) pressButton("finish");
  call.hangUp();
}

function showCoaching() {
  const isElsewhere = isListening() && coachedCallSid() !== callSid;
  labelKeys();
  if (shown.state !== "idle" || isElsewhere === ("elsewhere" in shown)) return;
  document.body.toggleAttribute("data-elsewhere", isElsewhere);
  if (isElsewhere) return enter("idle", _("The coach is listening"), _("On your other call"));
  beReady();
  showRecord();
}

function showStalled(stalled) {
  if (stalled === isStalled || shown.state !== "live") return;
  isStalled = stalled;
  shown.speaker = "nobody";
  setText(byId("headline"), stalled ? _("The tutor cannot hear you") : _("Connected"));
  setText(byId("status"), stalled ? _("The line has stalled. Waiting…") : _("In a call"));
}

function showSound({ speakerPower, microphonePower }) {
  if (shown.state !== "live" || isStalled) return;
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
  if (speaker === "tutor") return _("The tutor is speaking");
  if (muted) return _("You are muted");
  if (isCoachingHere()) return _("The coach is listening");
  if (speaker === "learner") return _("You are speaking");
  return awaiting ? (YOUR_TURN[awaiting.kind] ?? _("Your turn")) : _("Listening");
}

function showMuted(isMuted) {
  muted = isMuted;
  byId("mute").setAttribute("aria-pressed", muted);
}

function showRecord() {
  showStanding();
  showPastCalls();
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
  beReady(_("Your next call starts from the beginning"));
  showRecord();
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

byId("call").onclick = unlessResting(() => (shown.state === "idle" ? dial() : hangUp()));
byId("start-coach").onclick = unlessResting(() => dial({ coach: true }));
byId("resume-coach").onclick = () => shown.state === "idle" && dial({ coach: true });
byId("mute").onclick = () => {
  showMuted(!muted);
  call.mute(muted);
};
byId("sign-out").onclick = signOut;
byId("forget").onclick = () => byId("confirm-forget").showModal();
byId("confirm-forget").onsubmit = ({ submitter }) => {
  if (submitter.value === "forget") forget();
};
onKey((digit) => call.press(digit));

addEventListener("pagehide", () => {
  const isRejoining = shown.state !== "idle" && isForTheCoach && (isPaused() || isListening());
  if (isCoachingHere() || isRejoining) sessionStorage.setItem(RELOADED_WHILE_COACHING, muted ? "muted" : "open");
  call?.hangUp();
});
// A page on a home screen stays open for days.
document.addEventListener("visibilitychange", () => document.hidden || showRecord());
showRecord();

// A reload ends the call, so the coach is rung again. Coming back to the page later is no reload.
const microphone = sessionStorage.getItem(RELOADED_WHILE_COACHING);
sessionStorage.removeItem(RELOADED_WHILE_COACHING);
if (microphone && performance.getEntriesByType("navigation")[0]?.type === "reload") {
  dial({ coach: true, startsMuted: microphone === "muted" });
}
watchCoach(showCoaching);
