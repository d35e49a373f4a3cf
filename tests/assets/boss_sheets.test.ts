import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OUR_FILES } from './our_files.ts';
import { count_frames } from './sheet_text.ts';

const ACTORS = new URL('../../hoppys-adventure-arcade/Assets/code-city-brawl/actors/', import.meta.url);
const is_drawn = (kind: string) => OUR_FILES.includes(`code-city-brawl/actors/${kind}.tres`);
const DISTRICT_BOSSES = ['stack_overflow', 'zero_day'].filter(is_drawn);

const baked = (kind: string) => readFileSync(new URL(`${kind}.tres`, ACTORS), 'utf8');
const height_of = (kind: string) => Number(/metadata\/height = ([\d.]+)/.exec(baked(kind))?.[1]);
const frame_counts = (kind: string) => count_frames(baked(kind));

test.each(DISTRICT_BOSSES)('%s has its sixteen frames', (kind) => {
  expect(frame_counts(kind)).toEqual({
    idle: 2,
    move: 2,
    windup: 2,
    leap: 1,
    attack: 1,
    dash_windup: 2,
    dash: 2,
    hurt: 1,
    reel: 1,
    defeat: 2,
  });
});

test.runIf(is_drawn('linter_enforcer')).each(DISTRICT_BOSSES)(
  '%s stands about 1.6 times as tall as a Linter Enforcer',
  (kind) => {
    expect(height_of(kind) / height_of('linter_enforcer')).toBeCloseTo(1.6, 1);
  },
);

test.for([1, 2, 3])(
  'phase %i of the Grand Merge Conflict has every clip of the fight, and marks its core',
  (phase, { skip }) => {
    const kind = `grand_merge_conflict_${phase}`;
    skip(!is_drawn(kind), "it is a maker's");
    const fight = ['idle', 'move', 'windup', 'leap', 'attack', 'cast', 'exposed', 'hurt', 'defeat'];
    expect(Object.keys(frame_counts(kind))).toEqual(phase === 3 ? [...fight, 'resolved'] : fight);
    expect(baked(kind)).toMatch(/metadata\/anchors = \{\s*"core"/);
  },
);
