// Twilio's side of the Media Streams protocol, with a ping added that the service answers.

import { LINE_RATE } from "./sound.js";

const FRAME_MS = 20;
const FRAMES_PER_PING = 50;
const MOST_UNSENT_BYTES = 100_000; // about five seconds; past that, audio is dropped as Twilio does
const ACCOUNT_SID = `AC${"0".repeat(32)}`;

export class TwilioStream {
  #socket;
  #callSid;
  #streamSid = `MZ${crypto.randomUUID().replaceAll("-", "")}`;
  #sequence = 0;
  #chunks = 0;

  // `ticket` is the answer to POST /phone/calls. `on` has open, audio, mark, clear, pong and close.
  constructor(ticket, on) {
    const url = new URL(location.href);
    url.protocol = url.protocol.replace("http", "ws");
    url.pathname = ticket.path;
    url.search = url.hash = "";
    this.#callSid = ticket.callSid;
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => {
      this.#socket.send(JSON.stringify({ event: "connected", protocol: "Call", version: "1.0.0" }));
      this.#send("start", {
        accountSid: ACCOUNT_SID,
        streamSid: this.#streamSid,
        callSid: this.#callSid,
        tracks: ["inbound"],
        mediaFormat: { encoding: "audio/x-mulaw", sampleRate: LINE_RATE, channels: 1 },
        customParameters: ticket.parameters,
      });
      on.open();
    };
    this.#socket.onmessage = ({ data }) => {
      const { event, media, mark } = JSON.parse(data);
      if (event === "media") on.audio(Uint8Array.from(atob(media.payload), (c) => c.charCodeAt(0)));
      else if (event === "mark") on.mark(mark.name);
      else if (event === "clear") on.clear();
      else if (event === "pong") on.pong();
    };
    this.#socket.onclose = ({ code }) => on.close(code);
  }

  sendFrame(frame) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    const timestamp = String(this.#chunks * FRAME_MS);
    const chunk = String(++this.#chunks);
    if (this.#socket.bufferedAmount > MOST_UNSENT_BYTES) return;
    const payload = btoa(String.fromCharCode(...frame));
    this.#send("media", { track: "inbound", chunk, timestamp, payload });
    if (this.#chunks % FRAMES_PER_PING === 0) this.#send("ping", {});
  }

  sendKey(digit) {
    this.#send("dtmf", { track: "inbound_track", digit });
  }

  sendMark(name) {
    this.#send("mark", { name });
  }

  stop() {
    this.#send("stop", { accountSid: ACCOUNT_SID, callSid: this.#callSid });
    this.#socket.close(1000);
  }

  #send(event, body) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    const sequenceNumber = String(++this.#sequence);
    const streamSid = this.#streamSid;
    this.#socket.send(JSON.stringify({ event, sequenceNumber, streamSid, [event]: body }));
  }
}
