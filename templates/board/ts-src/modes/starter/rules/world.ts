import { Dice } from '../../../core/dice';
import { RunSetup } from '../../../core/run_setup';
import { type GameEvent, Simulation } from '../../../core/simulation';
import { Tape } from '../../../core/tape';
import { StarterLayout } from '../content/layout';
import { StarterLevels } from '../content/levels';
import { StarterTuning } from '../content/tuning';
import { StarterControls } from './controls';
import { StarterDealer } from './dealer';
import { StarterEvents } from './events';
import { StarterPhase } from './phase';
import { StarterPuzzle } from './puzzle';

/** A run: fill each level's orders before its moves run out. It plays the puzzle at a pace that the view can show. */
export class StarterWorld extends Simulation {
  level_index: int = 0;
  puzzle: StarterPuzzle;
  controls: StarterControls = new StarterControls();
  phase: StarterPhase = StarterPhase.FALL;
  phase_ticks: int = 0;
  /** The two cells of a swap, or those that are popping. */
  active_cells: int[] = [];
  /** How many matches have followed from the last swap. */
  chain: int = 0;
  longest_chain: int = 0;
  gems_popped: int = 0;
  score: int = 0;
  private spare_moves: int;
  private dice: Dice;
  private events: StarterEvents = new StarterEvents();

  constructor(setup: RunSetup) {
    super();
    this.dice = new Dice(setup.run_seed);
    const assist = setup.extra_hearts * StarterTuning.MOVES_PER_EXTRA_HEART;
    this.spare_moves = StarterTuning.SPARE_MOVES[setup.difficulty] + assist;
    this.puzzle = this.deal_level();
  }

  step(frames: int[]): void {
    if (this.result() !== 'unfinished') return;
    this.tick += 1;
    this.events.tick = this.tick;
    this.phase_ticks += 1;
    this.controls.step(frames[0], this.events);
    switch (this.phase) {
      case StarterPhase.CHOOSE:
        this.try_swap();
        break;
      case StarterPhase.REFUSE:
        if (this.phase_ticks === StarterTuning.REFUSE_TICKS) this.enter(StarterPhase.CHOOSE);
        break;
      case StarterPhase.SWAP:
        if (this.phase_ticks === StarterTuning.SWAP_TICKS) this.look_for_matches();
        break;
      case StarterPhase.POP:
        if (this.phase_ticks === StarterTuning.POP_TICKS) this.refill();
        break;
      case StarterPhase.FALL:
        if (this.phase_ticks === StarterTuning.FALL_TICKS) this.look_for_matches();
        break;
      case StarterPhase.CLEARED:
        if (this.phase_ticks === StarterTuning.CLEARED_TICKS) this.next_level();
        break;
    }
  }

  take_events(): GameEvent[] {
    return this.events.take();
  }

  result(): string {
    if (this.phase === StarterPhase.LOST) return 'defeat';
    return this.phase === StarterPhase.WON ? 'victory' : 'unfinished';
  }

  total_score(): int {
    return this.score;
  }

  rules_version(): int {
    return StarterTuning.RULES_VERSION;
  }

  sync(tape: Tape): void {
    this.tick = tape.whole(this.tick);
    this.level_index = tape.whole(this.level_index);
    this.puzzle.sync(tape);
    this.controls.sync(tape);
    this.phase = tape.whole(this.phase);
    this.phase_ticks = tape.whole(this.phase_ticks);
    this.active_cells = tape.wholes(this.active_cells);
    this.chain = tape.whole(this.chain);
    this.longest_chain = tape.whole(this.longest_chain);
    this.gems_popped = tape.whole(this.gems_popped);
    this.score = tape.whole(this.score);
    this.dice.sync(tape);
  }

  private enter(phase: StarterPhase, cells: int[] = []): void {
    this.phase = phase;
    this.phase_ticks = 0;
    this.active_cells = cells;
  }

  private deal_level(): StarterPuzzle {
    const level = StarterLevels.ALL[this.level_index];
    const puzzle = new StarterPuzzle(level, StarterDealer.verified_seed(level, this.dice));
    puzzle.moves += this.spare_moves;
    this.events.add('level', StarterLayout.NO_CELL, this.level_index + 1);
    return puzzle;
  }

  /** A swap that makes no match goes back, and costs no move. */
  private try_swap(): void {
    const swap = this.controls.take_swap();
    if (swap === null) return;
    const is_legal = this.puzzle.board.is_legal(swap);
    if (is_legal) this.puzzle.play(swap);
    this.chain = 0;
    this.events.add(is_legal ? 'swap' : 'refuse', swap.from);
    this.enter(is_legal ? StarterPhase.SWAP : StarterPhase.REFUSE, [swap.from, swap.to]);
  }

  private look_for_matches(): void {
    const cells = this.puzzle.collect();
    if (cells.length > 0) this.pop(cells);
    else this.end_move();
  }

  private pop(cells: int[]): void {
    this.chain += 1;
    this.longest_chain = Math.max(this.longest_chain, this.chain);
    this.gems_popped += cells.length;
    const points = cells.length * StarterTuning.GEM_POINTS * this.chain;
    this.score += points;
    this.events.add('match', cells[Math.floor(cells.length / 2)], points);
    for (const cell of cells) this.events.add('pop', cell, this.puzzle.board.gems[cell]);
    this.enter(StarterPhase.POP, cells);
  }

  private refill(): void {
    this.puzzle.board.refill(this.active_cells);
    this.enter(StarterPhase.FALL);
  }

  private end_move(): void {
    if (this.puzzle.is_solved()) {
      const bonus = this.puzzle.moves * StarterTuning.SPARE_MOVE_POINTS;
      this.score += bonus;
      this.events.add('cleared', StarterLayout.NO_CELL, bonus);
      this.enter(StarterPhase.CLEARED);
    } else if (this.puzzle.moves === 0) {
      this.events.add('lost');
      this.enter(StarterPhase.LOST);
    } else if (this.puzzle.board.is_dead()) {
      this.puzzle.board.deal();
      this.events.add('shuffle');
      this.enter(StarterPhase.FALL);
    } else {
      this.enter(StarterPhase.CHOOSE);
    }
  }

  private next_level(): void {
    if (this.level_index === StarterLevels.ALL.length - 1) {
      this.enter(StarterPhase.WON);
      return;
    }
    this.level_index += 1;
    this.puzzle = this.deal_level();
    this.controls.picked = StarterLayout.NO_CELL;
    this.enter(StarterPhase.FALL);
  }
}
