import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ButtonLatch } from '../../ts-src/core/button_latch.ts';
import { Buttons } from '../../ts-src/core/buttons.ts';

const { ATTACK, JUMP, RIGHT } = Buttons;
const frames = (latch, count) => Array.from({ length: count }, () => latch.next_frame());

test('a tap between two ticks shows for exactly one', () => {
  const latch = new ButtonLatch();
  latch.press(ATTACK);
  expect(frames(latch, 3)).toEqual([ATTACK, 0, 0]);
});

test('two taps between two ticks stay two presses, and a held direction is undisturbed', () => {
  const latch = new ButtonLatch();
  latch.held = RIGHT;
  latch.press(ATTACK);
  latch.press(ATTACK);
  latch.press(JUMP);
  expect(frames(latch, 4)).toEqual([RIGHT + ATTACK + JUMP, RIGHT, RIGHT + ATTACK, RIGHT]);
});

test('letting go and pressing again between two ticks leaves a gap for the rules to see', () => {
  const latch = new ButtonLatch();
  latch.held = JUMP;
  latch.next_frame();
  latch.press(JUMP);
  expect(frames(latch, 3)).toEqual([0, JUMP, JUMP]);
});

test('mashing through a long stall is not acted out afterwards', () => {
  const latch = new ButtonLatch();
  for (let tap = 0; tap < 20; tap++) latch.press(ATTACK);
  expect(frames(latch, 40).filter((frame) => frame === ATTACK)).toHaveLength(3);
});

test('however presses and releases fall between ticks, the rules see each press once', () => {
  const changes_per_tick = fc.array(fc.integer({ min: 0, max: 2 }), { maxLength: 5 });
  fc.assert(
    fc.property(changes_per_tick, (changes) => {
      const latch = new ButtonLatch();
      const seen = [];
      let presses = 0;
      for (const count of changes) {
        for (let change = 0; change < count; change++) {
          latch.held ^= ATTACK;
          if (latch.held === 0) continue;
          latch.press(ATTACK);
          presses++;
        }
        seen.push(latch.next_frame());
      }
      seen.push(...frames(latch, 8));
      expect(seen.filter((frame, tick) => frame && !seen[tick - 1])).toHaveLength(presses);
      expect(seen.at(-1)).toBe(latch.held);
    }),
    { seed: 1, numRuns: 500 },
  );
});
