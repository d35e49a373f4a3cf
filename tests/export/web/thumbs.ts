// Plays the brawler's first room on a phone's touch controls.
import { start_run } from '../../../tools/modes.ts';
import { Buttons } from '../../../ts-src/core/buttons.ts';
import type { RunSetup } from '../../../ts-src/core/run_setup.ts';
import type { Point, Tab } from './tab.ts';

const STICK: Point = [150, 280];
const STICK_TILT_PX = 24;
const PLACES = new Map<number, Point>([
  [Buttons.ATTACK, [786, 332]],
  [Buttons.PICKUP, [798, 256]],
]);
const SIDEWAYS = Buttons.LEFT | Buttons.RIGHT;
const DIRECTIONS = SIDEWAYS | Buttons.UP | Buttons.DOWN;
/** The stick alters a quicker return to the same side, so that it is no dash. */
const RETURN_TICKS = 32;
const MOST_TICKS = 6000;

/** The input frames with which the expert, with only the stick and two buttons, opens the first gate after the story. */
export function plan_first_room(setup: RunSetup) {
  const { simulation, make_bots } = start_run(setup);
  const [bot] = make_bots('expert');
  simulation.step([Buttons.SPECIAL]);
  const frames: number[] = [];
  let last_push = { side: 0, tick: 0 };
  while (!simulation.take_events().some(({ type }) => type === 'gate')) {
    if (frames.length === MOST_TICKS) throw new Error('The bot does not win the first room.');
    let frame = bot.next_frame() & (DIRECTIONS | Buttons.ATTACK | Buttons.PICKUP);
    if ((frame & SIDEWAYS) === SIDEWAYS) frame &= ~SIDEWAYS;
    const side = frame & ~(frames.at(-1) ?? 0) & SIDEWAYS;
    if (side === last_push.side && frames.length - last_push.tick < RETURN_TICKS) frame &= ~side;
    else if (side !== 0) last_push = { side, tick: frames.length };
    frames.push(frame);
    simulation.step([frame]);
  }
  return { frames, score: simulation.total_score() };
}

/** One frame of the engine for each input frame. */
export async function play_by_touch(tab: Tab, frames: number[]) {
  let [held, waiting] = [0, 0];
  let has_stick = false;
  for (const frame of frames) {
    const changes = frame ^ held;
    if (changes !== 0) await tab.frames(waiting);
    if (changes & DIRECTIONS) {
      if (!has_stick) await tab.touch('touchStart', 1, STICK);
      has_stick = true;
      await tab.touch('touchMove', 1, tilted(frame));
    }
    for (const [button, place] of PLACES) {
      if (changes & button) await tab.touch(frame & button ? 'touchStart' : 'touchEnd', button, place);
    }
    [held, waiting] = [frame, changes === 0 ? waiting + 1 : 1];
  }
  await tab.frames(waiting);
  await tab.touch('touchEnd', 1, tilted(held));
  for (const [button, place] of PLACES) if (held & button) await tab.touch('touchEnd', button, place);
}

function tilted(frame: number): Point {
  const [x, y] = [Buttons.axis(frame, Buttons.LEFT, Buttons.RIGHT), Buttons.axis(frame, Buttons.UP, Buttons.DOWN)];
  return [STICK[0] + x * STICK_TILT_PX, STICK[1] + y * STICK_TILT_PX];
}
