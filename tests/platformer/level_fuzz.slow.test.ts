// Damages the game's own levels by seed. Each result must be refused by name, or be a level that the rules can play.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { UserError } from '../../tools/cli/index.ts';
import { LEVELS_DIR, load_levels } from '../../tools/platformer/levels.ts';
import { Buttons } from '../../ts-src/core/buttons.ts';
import { Dice } from '../../ts-src/core/dice.ts';
import { save } from '../replay/support.ts';
import { shared_folder } from '../support/scratch.ts';
import { Run } from './text_levels.ts';

const SEEDS = Number(process.env.FUZZ_SEEDS ?? 150);
const SAMPLES = fs
  .readdirSync(LEVELS_DIR)
  .filter((file) => file.endsWith('.tscn'))
  .map((file) => fs.readFileSync(path.join(LEVELS_DIR, file), 'utf8'));
const NUMBERS = ['0', '-1', '0.001', '2.5', '64', '-999', '3e+06', '-3e+06', '1e+30', '-1e+30', 'inf', '-inf', 'nan'];
const WORDS = ['', 'start', 'goal', 'enemy', 'platform', 'pit', 'toad', 'spring', '.', '..', '__proto__', '🥕', '\0'];
const METADATA = ['kind', 'travel', 'seconds', 'head_start'];
const FIELDS = ['position', 'scale', 'rotation', ...METADATA.map((name) => `metadata/${name}`)];

const pick = (dice, items) => items[dice.roll(0, items.length - 1)];

function replace_one(dice, text, pattern, replace) {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const match = pick(dice, matches);
  return text.slice(0, match.index) + replace(match[0]) + text.slice(match.index + match[0].length);
}

function odd_value(dice) {
  const vector = `Vector2(${pick(dice, NUMBERS)}, ${pick(dice, NUMBERS)})`;
  return pick(dice, [vector, vector, pick(dice, NUMBERS), `"${pick(dice, WORDS)}"`, 'null']);
}

const DAMAGES = [
  (dice, text) => replace_one(dice, text, /\n\n/g, () => `\n${pick(dice, FIELDS)} = ${odd_value(dice)}\n\n`),
  (dice, text) => replace_one(dice, text, /(?<=[( ])-?\d+(\.\d+)?(?=[,)\n])/g, () => pick(dice, NUMBERS)),
  (dice, text) => replace_one(dice, text, /"[^"\n]{0,80}"/g, () => `"${pick(dice, WORDS)}"`),
  (dice, text) => replace_one(dice, text, /\]$/gm, () => ` groups=["${pick(dice, WORDS)}"]]`),
  (dice, text) => replace_one(dice, text, /.+\n/g, (line) => line.repeat(pick(dice, [0, 2]))),
  (dice, text) => replace_one(dice, text, /[A-Za-z0-9+/]{16}/g, (tile) => [...tile].toReversed().join('')),
  (dice, text) => replace_one(dice, text, /[[\]()",=]/g, () => String.fromCodePoint(dice.roll(0, 255))),
  (dice, text) => text.slice(0, dice.roll(0, text.length)),
];

/** Drops Hoppy by some of its things, and presses at random. Says what went wrong, if anything did. */
function fault_in_play(dice, level) {
  const figures = level.things.flatMap((thing) => [thing.x_at(77), thing.y_at(77), thing.half_width, thing.height]);
  if (!figures.every(Number.isFinite)) return 'a thing is nowhere';
  for (let visit = 0; visit < 4; visit++) {
    const run = new Run([level]);
    const thing = pick(dice, level.things);
    if (run.hero.fits(thing.x, thing.y - 20, level.tiles)) run.drop(thing.x, thing.y - 20);
    for (let tick = 0; tick < 60; tick++) run.step(pick(dice, [Buttons.LEFT, Buttons.RIGHT, Buttons.JUMP]));
    if (!Number.isFinite(run.hero.x + run.hero.y)) return 'Hoppy is nowhere';
    if (!run.hero.fits(run.hero.x, run.hero.y, level.tiles)) return 'Hoppy is in a wall';
  }
  return '';
}

const folder = shared_folder();

test(`each of ${SEEDS} damaged levels is refused by name, or plays`, { timeout: SEEDS * 400 }, () => {
  let refused = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const dice = new Dice(seed);
    let text = pick(dice, SAMPLES);
    for (let left = dice.roll(1, 3); left > 0; left--) text = pick(dice, DAMAGES)(dice, text);
    save(folder, 'damaged.tscn', text);
    let level;
    try {
      [level] = load_levels(folder);
    } catch (error) {
      expect(error, `seed ${seed}: ${error}`).toBeInstanceOf(UserError);
      expect(error.message, `seed ${seed}`).toContain('damaged.tscn');
      refused++;
    }
    if (level) expect(fault_in_play(dice, level), `seed ${seed}`).toBe('');
  }
  expect(refused / SEEDS).toBeGreaterThan(0.2);
  expect(refused / SEEDS).toBeLessThan(0.8);
});
