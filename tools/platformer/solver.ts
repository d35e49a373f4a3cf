// Searches a level, over real inputs, for one way to every gem and then the goal on which no heart is lost.
import type { PlatformerMove } from '../../ts-src/modes/platformer/bot/move.ts';
import { PlatformerMoves } from '../../ts-src/modes/platformer/bot/moves.ts';
import { PlatformerCourse } from '../../ts-src/modes/platformer/rules/course.ts';
import { PlatformerEvents } from '../../ts-src/modes/platformer/rules/events.ts';
import type { PlatformerLevel } from '../../ts-src/modes/platformer/rules/level.ts';
import type { PlatformerThing } from '../../ts-src/modes/platformer/rules/thing.ts';

export interface Solution {
  /** One input frame a tick, from the level's first. Empty when there is no way. */
  frames: number[];
  /** What was out of reach, naming the level; empty when there is a way. */
  problem: string;
  /** How many footholds were searched from. */
  footholds: number;
}

interface Foothold {
  course: PlatformerCourse;
  /** The inputs that led here from `previous`. */
  frames: number[];
  previous: Foothold | null;
  /** The lowest is searched first. */
  cost: number;
}

/** Footholds this close, in place and in the round of what moves nearby, count as one. That makes the search finite. */
const SAME_PLACE_PX = 40;
const ROUND_PARTS = 12;
const NEARBY_PX = 450;
/** A gem outweighs any distance. Each tick adds a small cost, so that the search does not wait for ever. */
const GEM_COST = 1_000_000;
const TICK_COST = 0.5;

const MOVES: PlatformerMove[] = [
  ...PlatformerMoves.toward(1),
  ...PlatformerMoves.in_place(),
  ...PlatformerMoves.toward(-1),
];

function key_of({ hero, level, clock, gems }: PlatformerCourse): string {
  const slowest = level
    .things_between(hero.x - NEARBY_PX, hero.x + NEARBY_PX)
    .filter((thing) => thing.motion !== 'still')
    .reduce<PlatformerThing | null>(
      (most, thing) => (most && most.period_ticks >= thing.period_ticks ? most : thing),
      null,
    );
  const moment = slowest ? Math.floor(slowest.period_fraction(clock) * ROUND_PARTS) : 0;
  return [
    Math.round(hero.x / SAME_PLACE_PX),
    Math.round(hero.y / SAME_PLACE_PX),
    hero.is_grounded,
    moment,
    gems,
  ].join();
}

function frames_to(last: Foothold): number[] {
  const moves: number[][] = [];
  for (let foothold: Foothold | null = last; foothold; foothold = foothold.previous) moves.push(foothold.frames);
  return moves.toReversed().flat();
}

/** Keeps `open` in falling order of cost. */
function insert(open: Foothold[], foothold: Foothold): void {
  let place = open.length;
  while (place > 0 && open[place - 1].cost < foothold.cost) place--;
  open.splice(place, 0, foothold);
}

export function solve(level: PlatformerLevel): Solution {
  const gems = level.gems.toSorted((first, second) => first.x - second.x);
  const target_of = (course: PlatformerCourse): PlatformerThing =>
    gems.find((gem) => course.touches.is_untouched(gem)) ?? level.things[level.goal_index];
  const cost_of = (course: PlatformerCourse): number => {
    const target = target_of(course);
    const distance = Math.hypot(target.x - course.hero.x, target.y - course.hero.y);
    return distance + course.clock * TICK_COST - course.gems * GEM_COST;
  };

  const start = new PlatformerCourse(level, new PlatformerEvents());
  start.begin(1);
  const open: Foothold[] = [{ course: start, frames: [], previous: null, cost: 0 }];
  const seen = new Set([key_of(start)]);
  let richest = start;
  let footholds = 0;
  for (let previous = open.pop(); previous; previous = open.pop()) {
    footholds++;
    for (const move of MOVES) {
      const course = previous.course.copy();
      const frames: number[] = [];
      if (!move.play(course, frames)) continue;
      const foothold = { course, frames, previous, cost: cost_of(course) };
      if (course.gems > richest.gems) richest = course;
      if (course.outcome === PlatformerCourse.Outcome.FINISHED) {
        if (course.gems === gems.length) return { frames: frames_to(foothold), problem: '', footholds };
        continue;
      }
      const key = key_of(course);
      if (!seen.has(key)) insert(open, foothold);
      seen.add(key);
    }
  }
  const { group, x, y } = target_of(richest);
  return { frames: [], problem: `${level.file}: found no way to the ${group} at (${x}, ${y}).`, footholds };
}
