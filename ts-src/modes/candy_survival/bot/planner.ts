import { clampf, lerpf, range } from '../../../core/math';
import { CandyArena } from '../content/arena';
import { CandyColours } from '../content/colours';
import * as CandyTuning from '../content/tuning';
import { CandyPlayer } from '../rules/player';
import { CandyWalker } from '../rules/walker';
import { CandyWorld } from '../rules/world';
import { CandyRoute } from './route';
import { CandySkill } from './skills';

/** Chooses where a bot walks: to Mekton, after a stack, or to a tile. */
export class CandyPlanner {
  /** It aims to reach a pad this long before the face turns. */
  private static readonly EARLY_BEATS: int = 30;
  /** From this many tiles, the board has no room for colours that it does not need. */
  private static readonly CROWDED_TILES: int = 19;

  private world: CandyWorld;
  private player: CandyPlayer;
  private skill: CandySkill;
  /** What a tile of each colour is worth to it now. */
  private worths: float[] = [0.0, 0.0, 0.0, 0.0];

  constructor(world: CandyWorld, seat: int, skill: CandySkill) {
    this.world = world;
    this.player = world.players[seat];
    this.skill = skill;
  }

  /** The direction to take from the cell that it is entering, or 0 to stand there. */
  next_direction(): int {
    const from = this.player.walker.next_cell;
    this.weigh_colours();
    let goal = this.pad_to_visit(from);
    if (goal === CandyArena.NOWHERE) goal = this.stack_to_hunt(from);
    if (goal === CandyArena.NOWHERE) goal = this.best_tile(from);
    return goal === CandyArena.NOWHERE || goal === from ? 0 : this.direction_to(from, goal);
  }

  private weigh_colours(): void {
    const board = this.player.board;
    for (const colour of range(CandyColours.COUNT)) {
      const held = board.counts[colour];
      let worth = 1.0 + held * 0.4;
      if (colour === this.world.mekton.next_face()) worth *= 1.5;
      if (board.total() >= CandyPlanner.CROWDED_TILES && colour !== board.main_colour) worth = -1.0;
      if (held === CandyTuning.BLUEPRINT_SLOTS - 1 && this.would_miss_turn(colour)) worth = -2.0;
      this.worths[colour] = lerpf(1.0, worth, this.skill.discipline);
    }
  }

  /** Whether a candy of this colour would repaint a stack that Mekton is about to want. */
  private would_miss_turn(colour: int): boolean {
    const wanted = this.world.mekton.wants(this.player) || this.player.stack_colour === this.world.mekton.next_face();
    return this.has_load() && wanted && colour !== this.player.stack_colour;
  }

  private has_load(): boolean {
    const is_last_call = this.world.beats_left < CandyTuning.FACE_BEATS * CandyColours.COUNT;
    return this.skill.delivers && this.player.stack >= (is_last_call ? 1 : this.skill.deliver_stack);
  }

  private pad_to_visit(from: int): int {
    if (!this.has_load()) return CandyArena.NOWHERE;
    const mekton = this.world.mekton;
    const pad = CandyRoute.nearest_pad(from);
    const walk_beats = CandyRoute.length(from, pad) * CandyTuning.STEP_BEATS;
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
      if (CandyRoute.length(from, rival.walker.next_cell) > this.skill.hunt_steps) continue;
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
      const appeal = this.worths[tiles[cell]] / CandyRoute.length(from, cell);
      if (appeal <= best) continue;
      best = appeal;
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
      const steps = this.player.is_ghost() ? CandyArena.steps(cell, goal) : CandyRoute.length(cell, goal);
      const colour = this.world.ground.tiles[cell];
      let appeal: float = -3.0 * steps;
      if (colour !== CandyColours.NONE) appeal += clampf(this.worths[colour], -2.0, 2.0);
      if (cell === this.player.walker.cell) appeal -= 0.5;
      if (appeal <= best) continue;
      best = appeal;
      choice = direction;
    }
    return choice;
  }

  private may_enter(cell: int): boolean {
    if (cell === CandyArena.NOWHERE) return false;
    const is_in_reach = CandyArena.steps(cell, CandyArena.MEKTON) <= CandyTuning.DELIVERY_STEPS;
    if (is_in_reach && !this.has_load() && !CandyArena.is_sticky(this.player.walker.next_cell)) return false;
    return this.player.is_ghost() || !CandyArena.is_sticky(cell);
  }
}
