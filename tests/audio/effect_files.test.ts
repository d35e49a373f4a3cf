import { expect, test } from 'vitest';
import { EFFECTS } from '../../assets-src/sounds/effects.ts';
import { burst_loudness, dc_offset, peak } from '../../tools/audio/measure.ts';
import { excerpt } from '../../tools/audio/signal.ts';
import { read_baked } from './baked.ts';

test('every effect is mono, at its level, free of clipping and DC, and ends in silence', async () => {
  for (const [name, effect] of Object.entries(EFFECTS)) {
    const { signal } = await read_baked(name);
    expect.soft(signal.length, `${name}: channels`).toBe(1);
    expect.soft(Math.abs(burst_loudness(signal) - (effect.level - 15)), `${name}: level`).toBeLessThan(1.5);
    expect.soft(peak(signal), `${name}: peak`).toBeLessThan(-0.3);
    expect.soft(dc_offset(signal), `${name}: DC`).toBeLessThan(0.002);
    expect.soft(peak(excerpt(signal, -20)), `${name}: ending`).toBeLessThan(-50);
  }
});
