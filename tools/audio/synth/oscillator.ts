import type { Wave } from './patch.ts';

/** Rounds off a jump in the wave (PolyBLEP), which would otherwise alias. */
function edge_correction(phase: number, step: number): number {
  if (phase < step) return -((phase / step - 1) ** 2);
  return phase > 1 - step ? ((phase - 1) / step + 1) ** 2 : 0;
}

function pulse(phase: number, step: number, width: number): number {
  const since_fall = phase < width ? phase - width + 1 : phase - width;
  const centred = (phase < width ? 1 : -1) - (2 * width - 1);
  return centred + edge_correction(phase, step) - edge_correction(since_fall, step);
}

/** `step` is how far `cycles` moves in one sample. */
export function oscillate(wave: Exclude<Wave, 'noise'>, cycles: number, step: number): number {
  const phase = cycles - Math.floor(cycles);
  switch (wave) {
    case 'sine':
      return Math.sin(2 * Math.PI * phase);
    case 'triangle':
      return 1 - 4 * Math.abs(phase - 0.5);
    case 'saw':
      return 2 * phase - 1 - edge_correction(phase, step);
    case 'square':
      return pulse(phase, step, 0.5);
    case 'pulse':
      return pulse(phase, step, 0.25);
  }
}

/** White noise that is the same for the same seed (xorshift). */
export function noise_source(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
}
