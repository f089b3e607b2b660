// The two directions of the line, on the audio thread, so that a busy page never breaks them up.
//
// In: {audio}, {mark} and {clear}. Out: {mark} once all audio before it has played, and every 20 ms
// {frame} of the microphone with the loudness of both directions.

import { LINE_RATE, Resampler, fromMulaw, toMulaw } from "./sound.js";

const FRAME_BYTES = LINE_RATE / 50;

class Line extends AudioWorkletProcessor {
  queue = [];
  playedBytes = 0; // of the first entry
  output = [];
  frame = new Uint8Array(FRAME_BYTES);
  frameBytes = 0;
  microphonePower = 0;
  speakerPower = 0;
  microphone = new Resampler(sampleRate, LINE_RATE, (sample) => this.capture(sample));
  speaker = new Resampler(LINE_RATE, sampleRate, (sample) => this.output.push(sample));

  constructor() {
    super();
    this.port.onmessage = ({ data }) => {
      if (data.clear) {
        // As on Twilio, the marks of discarded audio come back all the same.
        this.queue = this.queue.filter((entry) => !entry.audio);
        this.playedBytes = 0;
      } else {
        this.queue.push(data);
      }
    };
  }

  process([[heard]], [[played]]) {
    while (this.output.length < played.length) this.speaker.push(this.nextSample());
    played.set(this.output.splice(0, played.length));
    // A line carries silence, not nothing, when the microphone gives none.
    for (let n = 0; n < played.length; n++) this.microphone.push(heard?.[n] ?? 0);
    return true;
  }

  nextSample() {
    while (this.queue.length) {
      const entry = this.queue[0];
      if (!entry.audio) {
        this.port.postMessage(entry);
      } else if (this.playedBytes < entry.audio.length) {
        const sample = fromMulaw(entry.audio[this.playedBytes++]);
        this.speakerPower += sample ** 2 / FRAME_BYTES;
        return sample;
      }
      this.queue.shift();
      this.playedBytes = 0;
    }
    return 0;
  }

  capture(sample) {
    this.frame[this.frameBytes++] = toMulaw(sample);
    this.microphonePower += sample ** 2 / FRAME_BYTES;
    if (this.frameBytes === FRAME_BYTES) {
      const { frame, microphonePower, speakerPower } = this;
      this.port.postMessage({ frame, microphonePower, speakerPower });
      this.frameBytes = this.microphonePower = this.speakerPower = 0;
    }
  }
}

registerProcessor("line", Line);
