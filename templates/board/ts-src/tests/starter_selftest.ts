import { Dice } from '../core/dice';
import { type GameEvent } from '../core/simulation';
import { type StarterLevel, StarterLevels } from '../modes/starter/content/levels';
import { StarterGame } from '../modes/starter/game';
import { StarterDealer } from '../modes/starter/rules/dealer';
import { type StarterEvent } from '../modes/starter/rules/events';
import { StarterPhase } from '../modes/starter/rules/phase';
import { StarterPuzzle } from '../modes/starter/rules/puzzle';
import { StarterSolver } from '../modes/starter/rules/solver';
import { ModeSaves } from './mode_support/saves';
import { ModeSelftest } from './mode_support/selftest';
import { StarterTestTable } from './starter_support/table';

export class _StarterSelftest extends ModeSelftest {
  private static readonly SEEDS: int = 200;

  route(): string {
    return 'starter';
  }

  test_a_line_of_three_costs_a_move_scores_and_counts_towards_its_order(): void {
    const table = new StarterTestTable(this.rules());
    const puzzle = table.world.puzzle;
    table.lay(['00.0']);
    const before = [puzzle.moves, puzzle.orders[0]];
    table.drag(3, 2);
    table.run.hold(10);
    this.equal([puzzle.moves, puzzle.orders[0], table.world.score], [before[0] - 1, before[1] - 3, 30], 'the state');
  }

  test_a_swap_that_matches_nothing_goes_back_and_costs_no_move(): void {
    const table = new StarterTestTable(this.rules());
    const puzzle = table.world.puzzle;
    // A line does not carry on from one row to the next.
    table.lay(['.....00', '.0']);
    const before = [puzzle.moves, puzzle.board.gems.slice()];
    table.drag(8, 7);
    table.settle();
    this.equal([puzzle.moves, puzzle.board.gems], before, 'the moves and the gems');
    this.equal(table.run.count('refuse'), 1, 'the refusals');
  }

  test_gems_fall_into_the_gaps_and_a_second_match_scores_double(): void {
    const table = new StarterTestTable(this.rules());
    // Once the fives have gone, the upper 0 lands beside the other two.
    table.lay(['', '', '', '', '', '..5.0', '...5500']);
    table.drag(37, 44);
    table.settle();
    const matches = table.run.events.filter((event: GameEvent): boolean => event.type === 'match');
    this.equal([(matches[0] as StarterEvent).amount, (matches[1] as StarterEvent).amount], [30, 60], 'the points');
    this.check(
      table.world.puzzle.board.gems.every((kind: int): boolean => kind >= 0),
      'the board is full',
    );
    this.equal(table.world.puzzle.board.matched_cells(), [], 'the matches left');
  }

  test_a_dead_board_is_dealt_again_at_no_cost(): void {
    const table = new StarterTestTable(this.rules());
    const puzzle = table.world.puzzle;
    const moves = puzzle.moves;
    table.lay([]);
    this.check(puzzle.board.is_dead(), 'no swap makes a match');
    table.world.phase = StarterPhase.FALL;
    table.settle();
    this.equal([table.run.count('shuffle'), puzzle.board.is_dead(), puzzle.moves], [1, false, moves], 'the state');
  }

  test_filling_the_orders_opens_the_next_level_and_the_last_wins(): void {
    const table = new StarterTestTable(this.rules());
    for (const index of range(StarterLevels.ALL.length)) {
      this.equal([table.world.level_index, table.world.result()], [index, 'unfinished'], 'the level and the result');
      table.world.puzzle.orders = [3];
      table.play_last_move();
    }
    this.equal(table.world.result(), 'victory', 'the result');
  }

  test_running_out_of_moves_loses(): void {
    const table = new StarterTestTable(this.rules());
    table.play_last_move();
    this.equal(table.world.result(), 'defeat', 'the result');
  }

  test_every_deal_can_be_won_and_few_are_the_fallback(): void {
    let fallbacks: int = 0;
    for (const run_seed of range(_StarterSelftest.SEEDS)) {
      const level = StarterLevels.ALL[run_seed % StarterLevels.ALL.length];
      const deal_seed = StarterDealer.verified_seed(level, new Dice(run_seed));
      const puzzle = new StarterPuzzle(level, deal_seed);
      this.equal(puzzle.board.matched_cells(), [], `the matches in the deal of seed ${run_seed}`);
      this.check(StarterSolver.solves(puzzle), `the deal of seed ${run_seed} can be won`);
      if (deal_seed === level.fallback_seed) fallbacks += 1;
    }
    this.check(fallbacks < 0.05 * _StarterSelftest.SEEDS, `under 5% are the fallback, but ${fallbacks} are`);
  }

  test_each_fallback_can_be_won(): void {
    for (const level of StarterLevels.ALL) {
      const claim = `level ${StarterLevels.ALL.indexOf(level) + 1} can be won from its fallback_seed`;
      this.check(StarterSolver.solves(new StarterPuzzle(level, level.fallback_seed)), claim);
    }
  }

  test_the_solver_refuses_a_dead_board_and_an_order_that_cannot_be_filled(): void {
    const table = new StarterTestTable(this.rules());
    table.lay([]);
    this.check(!StarterSolver.solves(table.world.puzzle), 'a dead board is refused');
    const level: StarterLevel = { kinds: 4, orders: [0, 0, 0, 0, 3], moves: 5, fallback_seed: 7 };
    this.check(!StarterSolver.solves(new StarterPuzzle(level, 1)), 'an order for a gem that is never dealt is refused');
    this.equal(StarterDealer.verified_seed(level, new Dice(1)), 7, 'the deal when every try is refused');
  }

  test_the_end_of_a_run_is_saved_and_the_next_start_reads_it(): void {
    const saves = new ModeSaves(this.root);
    const table = new StarterTestTable(this.scene());
    table.play_last_move();
    const world = table.world;
    const record = saves.record_of(this.route());
    const saved = [record.best_score, record.figures.amount('gems'), record.figures.amount('chain')];
    this.equal(saved, [world.score, world.gems_popped, world.longest_chain], 'the file');
    const shown = (this.scene().game as StarterGame).hud.records.text;
    this.equal(shown, `Best ${world.score}\nTotal gems ${world.gems_popped}`, 'the records on show');
    saves.close();
  }
}
