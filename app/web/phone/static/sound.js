// Telephone audio: G.711 mu-law, and conversion between sample rates.

export const LINE_RATE = 8000;

const BIAS = 0x84;
const LOUDEST = 32635;
const FULL_SCALE = 32768;

export function toMulaw(sample) {
  const magnitude = Math.min(Math.round(Math.abs(sample) * FULL_SCALE), LOUDEST) + BIAS;
  const exponent = 24 - Math.clz32(magnitude);
  const mantissa = (magnitude >> (exponent + 3)) & 0x0f;
  return ~((sample < 0 ? 0x80 : 0) | (exponent << 4) | mantissa) & 0xff;
}

export function fromMulaw(byte) {
  const code = ~byte;
  const magnitude = ((((code & 0x0f) << 3) + BIAS) << ((code >> 4) & 0x07)) - BIAS;
  return (code & 0x80 ? -magnitude : magnitude) / FULL_SCALE;
}

const CUTOFF_HZ = 3700;
const ZERO_CROSSINGS = 20;
const STEPS_PER_CROSSING = 1024;
// One side of a sinc under a Hann window.
const KERNEL = Float32Array.from({ length: ZERO_CROSSINGS * STEPS_PER_CROSSING + 1 }, (_, step) => {
  const x = (Math.PI * step) / STEPS_PER_CROSSING;
  return step === 0 ? 1 : (Math.sin(x) / x) * (0.5 + 0.5 * Math.cos(x / ZERO_CROSSINGS));
});

// Converts a stream to or from the line's rate, about 3 ms late. Asking the browser for an 8 kHz
// audio context would be shorter, but not every browser lets a microphone into one.
export class Resampler {
  constructor(fromRate, toRate, emit) {
    this.stride = fromRate / toRate;
    this.scale = (2 * CUTOFF_HZ) / fromRate;
    this.reach = ZERO_CROSSINGS / this.scale;
    this.recent = new Float32Array(2 ** Math.ceil(Math.log2(2 * this.reach + 2)));
    this.taken = 0;
    this.given = 0;
    this.emit = emit;
  }

  push(sample) {
    const { recent, reach, scale } = this;
    const wrap = recent.length - 1;
    recent[this.taken++ & wrap] = sample;
    for (let at; (at = this.given * this.stride - reach) + reach < this.taken; this.given++) {
      let sum = 0;
      for (let n = Math.ceil(at - reach); n <= at + reach; n++) {
        sum += recent[n & wrap] * KERNEL[Math.round(Math.abs(n - at) * scale * STEPS_PER_CROSSING)];
      }
      this.emit(sum * scale);
    }
  }
}
