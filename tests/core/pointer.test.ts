import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Gestures } from '../../ts-src/core/gestures.ts';
import { Pointer } from '../../ts-src/core/pointer.ts';
import { PointerFrames } from '../../ts-src/core/pointer_frames.ts';
import { PointerLatch } from '../../ts-src/core/pointer_latch.ts';
import { Tape } from '../../ts-src/core/tape.ts';

const { at, CANCEL } = PointerFrames;
const take = (source: { next_frame(): number }, count: number) =>
  Array.from({ length: count }, () => source.next_frame());

/** What rules see of these frames. Each tick is played from a snapshot of the last. */
function gestures_in(frames: number[]): string[] {
  let tape = new Tape();
  new Pointer().sync(tape);
  return frames.flatMap((frame) => {
    const pointer = new Pointer();
    tape.rewind();
    pointer.sync(tape);
    pointer.step(frame);
    pointer.sync((tape = new Tape()));
    if (pointer.is_tap()) return `tap ${pointer.x},${pointer.y}`;
    return pointer.is_drop() ? `drag ${pointer.start_x},${pointer.start_y} to ${pointer.x},${pointer.y}` : [];
  });
}

test('a frame keeps any point to two pixels, and any buttons, through 32-bit operators', () => {
  const pixels = fc.integer({ min: 0, max: 1279 });
  fc.assert(
    fc.property(pixels, pixels, fc.integer({ min: 0, max: 4095 }), (x, y, buttons) => {
      const frame = at(x, y) | buttons;
      const read = [PointerFrames.is_down(frame), PointerFrames.x_of(frame), PointerFrames.y_of(frame), frame & 4095];
      expect(read).toEqual([true, x & ~1, y & ~1, buttons]);
      expect([PointerFrames.is_down(buttons), PointerFrames.is_cancel(CANCEL | buttons)]).toEqual([false, true]);
    }),
    { examples: [[1279, 1279, 4095]] },
  );
  expect(at(-9, 5000)).toBe(at(0, 1279));
});

test.each([
  ['a finger that rolls a little taps', [at(100, 100), at(122, 90), 0], ['tap 122,90']],
  ['one that strays and returns drags', [at(100, 100), at(100, 124), at(100, 100), 0], ['drag 100,100 to 100,100']],
  ['a cancelled press is nothing', [at(0, 0), at(90, 0), CANCEL, 0, at(4, 4), CANCEL, at(8, 8), 0], ['tap 8,8']],
])('%s', (_name, frames, seen) => {
  expect(gestures_in(frames)).toEqual(seen);
});

test("a bot's gestures are read as they were made", () => {
  const gestures = new Gestures();
  gestures.tap(10, 20);
  gestures.drag(10, 20, 300, 700);
  gestures.tap(10, 20);
  expect(gestures_in(take(gestures, 30))).toEqual(['tap 10,20', 'drag 10,20 to 300,700', 'tap 10,20']);
  expect(gestures.is_idle()).toBe(true);
});

describe('the latch', () => {
  test('a tap and a flick between two ticks both count', () => {
    const latch = new PointerLatch();
    latch.press(10, 10);
    latch.release();
    latch.press(20, 20);
    for (const x of [40, 60, 80]) latch.move(x, 20);
    latch.release();
    expect(take(latch, 6)).toEqual([at(10, 10), 0, at(20, 20), at(80, 20), 0, 0]);
  });

  test('a drag never lags, and a mouse that only moves is not heard', () => {
    const latch = new PointerLatch();
    latch.move(2, 2);
    expect(latch.next_frame()).toBe(0);
    latch.press(10, 10);
    latch.move(20, 10);
    latch.next_frame();
    for (const x of [30, 40]) latch.move(x, 10);
    expect(take(latch, 2)).toEqual([at(40, 10), at(40, 10)]);
  });

  test('only a press that the rules have seen is cancelled, and the rest of it is ignored', () => {
    const latch = new PointerLatch();
    latch.press(10, 10);
    latch.cancel();
    expect(latch.next_frame()).toBe(0);
    latch.press(10, 10);
    latch.next_frame();
    latch.cancel();
    latch.cancel();
    latch.move(90, 90);
    latch.release();
    expect(take(latch, 2)).toEqual([CANCEL, 0]);
  });

  test('a stall plays only the first few taps', () => {
    const latch = new PointerLatch();
    for (let tap = 0; tap < 50; tap++) {
      latch.press(10, 10);
      latch.release();
    }
    expect(gestures_in(take(latch, 200))).toHaveLength(5);
  });
});
