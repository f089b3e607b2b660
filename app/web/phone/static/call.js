// One call: the microphone and speaker joined to a media stream, and the transcript beside it.

import { _ } from "./messages.js";
import { Trouble, UNREACHABLE, request } from "./service.js";
import { TwilioStream } from "./stream.js";

const POLL_MS = 300;
const POLLS_AFTER_THE_END = 10; // the service writes the last turn once the socket has closed
const CONNECT_DEADLINE_MS = 10_000;
const STALLED_AFTER_MS = 5000; // with no answer to the pings that go out with the microphone's sound
const DEAD_AFTER_MS = 30_000;
const SPEAKER_DRAIN_MS = 400; // a wireless headset is this far behind the last mark

const MICROPHONE_TROUBLE = {
  NotAllowedError: _("The microphone is blocked. Allow it for this page, beside the address bar, and call again."),
  NotFoundError: _("No microphone was found. Plug one in and call again."),
  NotReadableError: _("The microphone is in use or switched off. Free it and call again."),
};

// By the socket's close code. The last free line may go between the ticket and the socket.
const CLOSINGS = { 1000: "", 1013: _("The tutor has all its lines busy. Try again in a minute.") };

export class Call {
  #on;
  #context;
  #microphone;
  #line;
  #stream;
  #connectTimer;
  #watchTimer;
  #muted = false;
  #ended = false;

  // `on` has connected(sid), sound(powers), stalled(isStalled), record(call) and ended(problem).
  constructor(on) {
    this.#on = on;
  }

  // Must be called from a click, or the browser keeps the speaker off.
  async dial(path) {
    try {
      await this.#openAudio();
      if (this.#ended) return this.#closeAudio();
      const ticket = await request("POST", path);
      if (!this.#ended) this.#connect(ticket);
    } catch (error) {
      if (!(error instanceof Trouble)) console.warn(error);
      this.#end(error instanceof Trouble ? error.message : _("This browser could not start the call. Try again, or use another one."));
    }
  }

  press(digit) {
    this.#stream?.sendKey(digit);
  }

  mute(muted) {
    this.#muted = muted;
    for (const track of this.#microphone?.getTracks() ?? []) track.enabled = !muted;
  }

  hangUp() {
    this.#end();
  }

  async #openAudio() {
    if (!isSecureContext) {
      throw new Trouble(_("Browsers give the microphone only to https pages and to localhost."));
    }
    this.#context = new AudioContext();
    try {
      this.#microphone = await navigator.mediaDevices.getUserMedia({
        // Noise suppression would take the faint "s" of a word for noise.
        audio: { echoCancellation: true, noiseSuppression: false, autoGainControl: true },
      });
    } catch (error) {
      throw new Trouble(MICROPHONE_TROUBLE[error.name] ?? MICROPHONE_TROUBLE.NotReadableError);
    }
    if (this.#ended) return;
    this.mute(this.#muted);
    for (const track of this.#microphone.getTracks()) {
      track.onended = () => this.#end(_("The microphone was disconnected. Call again to go on."));
    }
    await new Promise((resolve, reject) => {
      const giveUp = () => reject(new Trouble(UNREACHABLE));
      setTimeout(giveUp, CONNECT_DEADLINE_MS);
      this.#context.audioWorklet.addModule(new URL("line.worklet.js", import.meta.url)).then(resolve, giveUp);
    });
    this.#line = new AudioWorkletNode(this.#context, "line", {
      channelCount: 1,
      channelCountMode: "explicit",
      outputChannelCount: [1],
    });
    this.#context.createMediaStreamSource(this.#microphone).connect(this.#line);
    this.#line.connect(this.#context.destination);
    this.#line.port.onmessage = ({ data }) => {
      if (this.#ended || !this.#stream) return;
      if (!data.frame) return this.#stream.sendMark(data.mark);
      this.#stream.sendFrame(data.frame);
      this.#on.sound(data);
    };
    this.#context.resume();
  }

  #connect(ticket) {
    const { port } = this.#line;
    let problem = _("The call could not be connected. Try again.");
    let answeredAt;
    this.#connectTimer = setTimeout(() => this.#end(problem), CONNECT_DEADLINE_MS);
    this.#stream = new TwilioStream(ticket, {
      open: () => {
        clearTimeout(this.#connectTimer);
        problem = _("The line dropped. Call again, and the lesson goes on where it stopped.");
        answeredAt = performance.now();
        this.#watchTimer = setInterval(() => this.#watch(performance.now() - answeredAt), POLL_MS);
        this.#on.connected(ticket.callSid);
        this.#follow(ticket.callSid);
      },
      audio: (audio) => port.postMessage({ audio }),
      mark: (mark) => port.postMessage({ mark }),
      clear: () => port.postMessage({ clear: true }),
      pong: () => (answeredAt = performance.now()),
      close: (code) => this.#end(CLOSINGS[code] ?? problem, SPEAKER_DRAIN_MS),
    });
  }

  #watch(unansweredMs) {
    if (unansweredMs < DEAD_AFTER_MS) this.#on.stalled(unansweredMs > STALLED_AFTER_MS);
    else this.#end(_("The line stalled, so the call ended. Check your connection, and call again to go on."));
  }

  async #follow(callSid) {
    for (let pollsLeft = POLLS_AFTER_THE_END; pollsLeft > 0; pollsLeft -= this.#ended) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      // A missed poll costs nothing: the next brings the whole transcript.
      const record = await request("GET", `/phone/calls/${callSid}`).catch(() => null);
      if (record) this.#on.record(record);
      if (this.#ended && record && record.status !== "in-progress") return;
    }
  }

  #end(problem = "", drainMs = 0) {
    if (this.#ended) return;
    this.#ended = true;
    clearTimeout(this.#connectTimer);
    clearInterval(this.#watchTimer);
    this.#stream?.stop();
    setTimeout(() => this.#closeAudio(), drainMs);
    this.#on.ended(problem);
  }

  #closeAudio() {
    for (const track of this.#microphone?.getTracks() ?? []) track.stop();
    if (this.#context?.state !== "closed") this.#context?.close();
  }
}
