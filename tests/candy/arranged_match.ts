import { ButtonNames } from '../../ts-src/core/button_names.ts';
import { CandyArena } from '../../ts-src/modes/candy_survival/content/arena.ts';
import { new_world } from './tournament.ts';

export const [HEART, DIAMOND, STAR, COIN] = [0, 1, 2, 3];
export const KNOCK = 'attack';
export const GHOST = 'jump';

/**
 * A match on its first tick of play, to be arranged and then played through inputs. The players stand in the corners.
 * Two tiles of each colour lie along the top. Mekton adds tiles only with `showers`, and then ten more hearts keep the
 * floor above its minimum.
 */
export class ArrangedMatch {
  world = new_world(1);
  players = this.world.players;
  events = [];

  constructor({ showers = false } = {}) {
    while (!this.world.is_playing()) this.world.step([]);
    this.world.take_events();
    this.world.ground.clear();
    for (let index = 0; index < 8; index += 1) this.lay(5 + index, 1, index % 4);
    this.place(0, 2, 2).place(1, 16, 2).place(2, 2, 16).place(3, 16, 16);
    if (showers) for (let x = 4; x < 14; x += 1) this.lay(x, 14, HEART);
    else this.world.ground.scatter = () => 0;
  }

  place(seat, x, y) {
    this.players[seat].walker.put(CandyArena.cell(x, y));
    return this;
  }

  lay(x, y, colour) {
    this.world.ground.lay(CandyArena.cell(x, y), colour);
    return this;
  }

  stack(seat, count, colour) {
    this.players[seat].add_candies(count, colour);
    return this;
  }

  board(seat, counts) {
    counts.forEach((count, colour) => {
      for (let tile = 0; tile < count; tile += 1) this.players[seat].board.add(colour);
    });
    return this;
  }

  /** Holds each seat's buttons for so many ticks. */
  play(ticks, ...held) {
    const frames = held.map((names) => ButtonNames.to_frame(names.split(' ')));
    for (let tick = 0; tick < ticks; tick += 1) this.world.step(frames);
    this.events.push(...this.world.take_events());
    return this;
  }

  at(seat) {
    const { walker } = this.players[seat];
    return [walker.column(), walker.row()];
  }

  all(type) {
    return this.events.filter((event) => event.type === type);
  }
}
