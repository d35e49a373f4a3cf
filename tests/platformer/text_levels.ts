// Small levels drawn as text, and a way to play them through real inputs.
import { load_levels } from '../../tools/platformer/levels.ts';
import { load_routes } from '../../tools/routes.ts';
import { ButtonNames } from '../../ts-src/core/button_names.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { PlatformerDrawing } from '../../ts-src/modes/platformer/content/drawing.ts';
import { PlatformerKinds } from '../../ts-src/modes/platformer/content/kinds.ts';
import { PlatformerMarker } from '../../ts-src/modes/platformer/content/marker.ts';
import { PlatformerLevel } from '../../ts-src/modes/platformer/rules/level.ts';
import { PlatformerWorld } from '../../ts-src/modes/platformer/rules/world.ts';

/** The levels that the game ships. A test that needs a known level uses these, so that a maker's own do not affect it. */
export const SHIPPED_FILES = load_routes().named('platformer').levels.numbered;
export const shipped_levels = () =>
  load_levels().filter(({ file }) => SHIPPED_FILES.includes(file.replace('.tscn', '')));

const LETTERS = {
  S: 'start',
  F: 'goal',
  C: 'checkpoint',
  o: 'coin',
  '*': 'gem',
  c: 'carrot',
  g: 'goblin',
  G: 'guard',
  '^': 'spikes',
};

/** A node of a kind, at a place in pixels. `travel` and `ticks` stand for its metadata. */
export function marker(kind, x, y, { travel, ticks, ...fields } = {}) {
  const { group } = PlatformerKinds.ALL.find((known) => known.name === kind);
  const node = Object.assign(new PlatformerMarker(), { path: kind, groups: [group], kind, x, y }, fields);
  if (travel) node.set_travel(...travel);
  if (ticks) node.set_period(ticks);
  return node;
}

/** `#` is solid and `=` a ledge. A letter stands at the foot of its cell. The last row's top is at y = 0. */
export function draw(rows, ...markers) {
  const drawing = Object.assign(new PlatformerDrawing(), { file: 'text.tscn', markers });
  for (const [index, line] of rows.entries()) {
    const row = index - rows.length + 1;
    for (const [column, letter] of [...line].entries()) {
      if ('#='.includes(letter)) drawing.add_tile(column, row, letter === '#' ? 0 : 1);
      else if (letter in LETTERS) drawing.markers.push(marker(LETTERS[letter], column * 64 + 32, (row + 1) * 64));
    }
  }
  return drawing;
}

export const FLAT = [' S                            F', '################################'];

export class Run {
  events = [];

  constructor(levels, setup = {}) {
    this.world = new PlatformerWorld(Object.assign(new RunSetup(), setup), levels);
  }

  get hero() {
    return this.world.course.hero;
  }

  get hearts() {
    return this.world.course.hearts;
  }

  step(frame) {
    this.world.step([frame]);
    this.events.push(...this.world.take_events());
  }

  hold(ticks, buttons = '', each_tick = () => {}) {
    const frame = ButtonNames.to_frame(buttons.split(' ').filter(Boolean));
    for (let tick = 0; tick < ticks; tick++) {
      this.step(frame);
      each_tick();
    }
    return this;
  }

  /** Returns how many ticks it took. */
  until(is_done, buttons = '') {
    for (let ticks = 0; ticks < 3000; ticks++) {
      if (is_done()) return ticks;
      this.hold(1, buttons);
    }
    throw new Error(`Never happened: ${is_done}`);
  }

  /** Arranges the scene: Hoppy in the air, with his double jump spent unless told otherwise. */
  drop(x, y, fields = {}) {
    Object.assign(this.hero, { x, y, is_grounded: false, air_jumps: 0 }, fields);
    return this;
  }

  count(type) {
    return this.events.filter((event) => event.type === type).length;
  }
}

export function play_level(rows, ...markers) {
  const level = new PlatformerLevel(draw(rows, ...markers));
  if (level.problem !== '') throw new Error(level.problem);
  return new Run([level]);
}
