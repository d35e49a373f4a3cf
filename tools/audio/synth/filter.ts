import { SAMPLE_RATE, type Signal } from '../signal.ts';

export type FilterKind = 'low' | 'band' | 'high';

/** A two-pole state-variable filter in trapezoidal form, which stays stable however fast it is swept. */
export class Filter {
  private readonly kind: FilterKind;
  private readonly damping: number;
  private slope = 0;
  private scale = 0;
  private band_state = 0;
  private low_state = 0;

  constructor(kind: FilterKind, hz: number, resonance = Math.SQRT1_2) {
    this.kind = kind;
    this.damping = 1 / resonance;
    this.tune(hz);
  }

  tune(hz: number): void {
    this.slope = Math.tan(Math.PI * Math.min(hz / SAMPLE_RATE, 0.45));
    this.scale = 1 / (1 + this.slope * (this.slope + this.damping));
  }

  pass(input: number): number {
    const band = this.scale * (this.band_state + this.slope * (input - this.low_state));
    const low = this.low_state + this.slope * band;
    // The tiny offset keeps the state out of the subnormal range in silence, where arithmetic is slow.
    this.band_state = 2 * band - this.band_state + 1e-20;
    this.low_state = 2 * low - this.low_state;
    if (this.kind === 'low') return low;
    return this.kind === 'band' ? band * this.damping : input - band * this.damping - low;
  }
}

export function filter_signal(signal: Signal, kind: FilterKind, hz: number): void {
  for (const channel of signal) {
    const filter = new Filter(kind, hz);
    for (let frame = 0; frame < channel.length; frame++) channel[frame] = filter.pass(channel[frame]);
  }
}
