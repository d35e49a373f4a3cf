import { StarterLayout } from '../../modes/starter/content/layout';
import { StarterPhase } from '../../modes/starter/rules/phase';
import { StarterWorld } from '../../modes/starter/rules/world';
import { ModeRun } from '../mode_support/run';

/** A run whose board a case lays out, and then plays by cell. In a scene, the taps and drags are real input events. */
export class StarterTestTable {
  run: ModeRun;
  world: StarterWorld;

  constructor(run: ModeRun) {
    this.run = run;
    this.world = run.simulation as StarterWorld;
    this.settle();
  }

  /** A digit is a kind of gem. Any other cell gets one of kinds 1 to 4, in a pattern that no swap can match. */
  lay(rows: string[]): void {
    for (const cell of range(StarterLayout.CELLS)) {
      const column = StarterLayout.column_of(cell);
      const row = StarterLayout.row_of(cell);
      const letter = row < rows.length ? rows[row].substr(column, 1) : '';
      this.world.puzzle.board.gems[cell] = letter.is_valid_int() ? letter.to_int() : 1 + (column % 2) + 2 * (row % 2);
    }
  }

  tap(cell: int): void {
    this.run.tap(StarterLayout.x_of(cell), StarterLayout.y_of(cell));
  }

  drag(from: int, to: int): void {
    this.run.drag(StarterLayout.x_of(from), StarterLayout.y_of(from), StarterLayout.x_of(to), StarterLayout.y_of(to));
  }

  /** Waits until the player may swap again, or the run is over. */
  settle(): void {
    while (this.world.phase !== StarterPhase.CHOOSE && !this.run.is_over()) this.run.step(0);
  }

  /** Spends the level's last move on three gems of kind 0. */
  play_last_move(): void {
    this.world.puzzle.moves = 1;
    this.lay(['00.0']);
    this.drag(3, 2);
    this.settle();
  }
}
