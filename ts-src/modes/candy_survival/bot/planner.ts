import { clampf, lerpf, range } from '../../../core/math';
import { CandyArena } from '../content/arena';
import { CandyColours } from '../content/colours';
import * as CandyTuning from '../content/tuning';
import { CandyPlayer } from '../rules/player';
import { CandyWalker } from '../rules/walker';
import { CandyWorld } from '../rules/world';
import { CandyPaths } from './paths';
import { CandySkill } from './skills';

/** Chooses where a bot walks: to Mekton, after a stack, or to a tile. */
export class CandyPlanner {
  /** The bot aims to reach a delivery pad this long before Mekton's face changes. */
  private static readonly EARLY_BEATS: int = 30;
  /** With this many tiles on its board, the bot avoids every colour but its main one. */
  private static readonly CROWDED_TILES: int = 19;

  private world: CandyWorld;
  private player: CandyPlayer;
  private skill: CandySkill;
  /** What a tile of each colour is worth to the bot now. */
  private colour_values: float[] = [0.0, 0.0, 0.0, 0.0];

  constructor(world: CandyWorld, seat: int, skill: CandySkill) {
    this.world = world;
    this.player = world.players[seat];
    this.skill = skill;
  }

  /** The direction to take from the cell that the bot is entering, or 0 to stop there. */
  next_direction(): int {
    const from = this.player.walker.next_cell;
    this.value_colours();
    let goal = this.pad_to_visit(from);
    if (goal === CandyArena.NOWHERE) goal = this.stack_to_hunt(from);
    if (goal === CandyArena.NOWHERE) goal = this.best_tile(from);
    return goal === CandyArena.NOWHERE || goal === from ? 0 : this.direction_to(from, goal);
  }

  private value_colours(): void {
    const board = this.player.board;
    for (const colour of range(CandyColours.COUNT)) {
      const held = board.counts[colour];
      let value = 1.0 + held * 0.4;
      if (colour === this.world.mekton.next_face()) value *= 1.5;
      if (board.total() >= CandyPlanner.CROWDED_TILES && colour !== board.main_colour) value = -1.0;
      if (held === CandyTuning.BLUEPRINT_SLOTS - 1 && this.would_spoil_delivery(colour)) value = -2.0;
      this.colour_values[colour] = lerpf(1.0, value, this.skill.selectivity);
    }
  }

  /** Whether a candy of this colour would recolour a stack that Mekton wants now or next. */
  private would_spoil_delivery(colour: int): boolean {
    const wanted = this.world.mekton.wants(this.player) || this.player.stack_colour === this.world.mekton.next_face();
    return this.wants_to_deliver() && wanted && colour !== this.player.stack_colour;
  }

  private wants_to_deliver(): boolean {
    const is_last_cycle = this.world.beats_left < CandyTuning.FACE_BEATS * CandyColours.COUNT;
    return this.skill.delivers && this.player.stack >= (is_last_cycle ? 1 : this.skill.deliver_stack);
  }

  private pad_to_visit(from: int): int {
    if (!this.wants_to_deliver()) return CandyArena.NOWHERE;
    const mekton = this.world.mekton;
    const pad = CandyPaths.nearest_pad(from);
    const walk_beats = CandyPaths.length(from, pad) * CandyTuning.STEP_BEATS;
    if (mekton.wants(this.player)) return walk_beats < mekton.face_beats ? pad : CandyArena.NOWHERE;
    const is_next = this.skill.plans_ahead && this.player.stack_colour === mekton.next_face();
    return is_next && mekton.face_beats < walk_beats + CandyPlanner.EARLY_BEATS ? pad : CandyArena.NOWHERE;
  }

  private stack_to_hunt(from: int): int {
    let goal: int = CandyArena.NOWHERE;
    if (this.player.knocks === 0 || this.player.is_ghost()) return goal;
    let tallest = Math.max(this.skill.knock_stack - 1, this.player.stack);
    for (const seat of this.world.turn_order) {
      const rival = this.world.players[seat];
      if (rival.stack <= tallest || rival.is_ghost()) continue;
      if (CandyPaths.length(from, rival.walker.next_cell) > this.skill.hunt_steps) continue;
      tallest = rival.stack;
      goal = rival.walker.next_cell;
    }
    return goal;
  }

  private best_tile(from: int): int {
    let goal: int = CandyArena.NOWHERE;
    let best: float = 0.0;
    const tiles = this.world.ground.tiles;
    for (const cell of range(CandyArena.CELLS)) {
      if (tiles[cell] === CandyColours.NONE || cell === from) continue;
      const score = this.colour_values[tiles[cell]] / CandyPaths.length(from, cell);
      if (score <= best) continue;
      best = score;
      goal = cell;
    }
    return goal;
  }

  private direction_to(from: int, goal: int): int {
    let choice: int = 0;
    let best: float = -Infinity;
    for (const direction of CandyWalker.DIRECTIONS) {
      const cell = CandyWalker.neighbour(from, direction);
      if (!this.may_enter(cell)) continue;
      const steps = this.player.is_ghost() ? CandyArena.steps(cell, goal) : CandyPaths.length(cell, goal);
      const colour = this.world.ground.tiles[cell];
      let score: float = -3.0 * steps;
      if (colour !== CandyColours.NONE) score += clampf(this.colour_values[colour], -2.0, 2.0);
      if (cell === this.player.walker.cell) score -= 0.5;
      if (score <= best) continue;
      best = score;
      choice = direction;
    }
    return choice;
  }

  private may_enter(cell: int): boolean {
    if (cell === CandyArena.NOWHERE) return false;
    const is_in_reach = CandyArena.steps(cell, CandyArena.MEKTON) <= CandyTuning.DELIVERY_STEPS;
    if (is_in_reach && !this.wants_to_deliver() && !CandyArena.is_sticky(this.player.walker.next_cell)) return false;
    return this.player.is_ghost() || !CandyArena.is_sticky(cell);
  }
}
