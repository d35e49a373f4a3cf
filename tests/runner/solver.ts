// Searches for button presses that clear a stretch of the Runner's track untouched.
import { Buttons } from '../../ts-src/core/buttons.ts';
import { type Pace, RunnerPaces } from '../../ts-src/modes/runner/content/paces.ts';
import { RunnerBody } from '../../ts-src/modes/runner/rules/body.ts';
import { RunnerLayer } from '../../ts-src/modes/runner/rules/layer.ts';
import { RunnerPickup } from '../../ts-src/modes/runner/rules/pickup.ts';
import { RunnerTrack } from '../../ts-src/modes/runner/rules/track.ts';
import { type Run, new_run } from './support.ts';

/** The solver may change its buttons only ten times a second, so no solution needs tick-perfect timing. */
const DECISION_TICKS = 6;
const CHOICES = [0, Buttons.JUMP, Buttons.DOWN];
/** The solver backtracks no further than a player can see ahead. */
const BACKTRACK_PX = 1020;

export interface Course {
  pace: Pace;
  seed: number;
  ticks: number;
  /** Changes the track before anything is laid. */
  edit_track?: (track: RunnerTrack) => void;
}

/** The body after one decision, or null if Hoppy is hit or falls. */
function after_decision(from: RunnerBody, frame: number, pace: Pace, track: RunnerTrack): RunnerBody | null {
  const body = Object.assign(new RunnerBody(), from);
  for (let tick = 0; tick < DECISION_TICKS; tick++) {
    body.step(frame, RunnerPaces.speed_at(pace, body.x), track);
    if (body.has_fallen(track) || track.hazard_at(body.x, body.y, body.height())) return null;
  }
  return body;
}

/** One input frame for each decision, or null if there is no way through. A depth-first search with a visited set. */
export function solve({ pace, seed, ticks, edit_track }: Course): number[] | null {
  const track = new RunnerTrack();
  const layer = new RunnerLayer(pace, seed);
  edit_track?.(track);
  const path = [{ body: new RunnerBody(), tried: 0 }];
  const visited = new Set<string>();
  let furthest_x = 0;
  while (path.length * DECISION_TICKS <= ticks) {
    const last = path.at(-1);
    if (last === undefined || last.body.x < furthest_x - BACKTRACK_PX) return null;
    if (last.tried === CHOICES.length) {
      path.pop();
      continue;
    }
    furthest_x = Math.max(furthest_x, last.body.x);
    layer.lay_until(track, furthest_x + 1000);
    track.remove_before(furthest_x - BACKTRACK_PX - 500);
    const body = after_decision(last.body, CHOICES[last.tried++], pace, track);
    if (body === null) continue;
    const key = Object.values(body).join();
    if (!visited.has(key)) path.push({ body, tried: 0 });
    visited.add(key);
  }
  return path.slice(0, -1).map((step) => CHOICES[step.tried - 1]);
}

/** Plays a solution through the real rules, with the power-ups taken off the track. */
export function play_solution({ pace, seed }: Course, decisions: number[]): Run {
  const run = new_run({ run_seed: seed });
  const { world } = run;
  world.track = new RunnerTrack();
  world.layer = new RunnerLayer(pace, seed);
  for (const frame of decisions) {
    world.track.pickups = world.track.pickups.filter((pickup) => pickup.kind === RunnerPickup.COIN);
    for (let tick = 0; tick < DECISION_TICKS; tick++) world.step([frame]);
  }
  run.events.push(...world.take_events());
  return run;
}
