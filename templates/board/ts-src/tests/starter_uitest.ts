import { Buttons } from '../core/buttons';
import { StarterGame } from '../modes/starter/game';
import { ModePointerUitest } from './mode_support/pointer_uitest';
import { ModeRun } from './mode_support/run';
import { StarterTestTable } from './starter_support/table';

export class _StarterUitest extends ModePointerUitest {
  route(): string {
    return 'starter';
  }

  reach_end(run: ModeRun): void {
    new StarterTestTable(run).play_last_move();
  }

  test_a_drag_swaps_by_mouse_and_by_finger(): void {
    for (const is_finger of [false, true]) {
      const table = this.one_swap_from_a_match(is_finger);
      table.drag(3, 2);
      this.check_matched(table);
    }
  }

  test_two_taps_swap_by_mouse_and_by_finger(): void {
    for (const is_finger of [false, true]) {
      const table = this.one_swap_from_a_match(is_finger);
      const picks: int[] = [];
      for (const cell of [20, 20, 20, 3, 2]) {
        table.tap(cell);
        picks.push(table.world.controls.picked);
      }
      this.equal(picks, [20, -1, 20, 3, -1], 'the gem picked after each tap');
      this.check_matched(table);
    }
  }

  test_the_cursor_swaps_by_keys_and_by_pad(): void {
    for (const is_pad of [false, true]) {
      const table = this.one_swap_from_a_match(false);
      if (is_pad) table.run.hands!.take_up('d_pad');
      // The fourth press of Up meets the edge.
      for (const button of [Buttons.UP, Buttons.UP, Buttons.UP, Buttons.UP, Buttons.JUMP, Buttons.LEFT]) {
        table.run.step(button);
        table.run.step(0);
      }
      this.check((table.run.game as StarterGame).stage.cursor.visible, 'the cursor shows');
      this.check_matched(table);
    }
  }

  test_a_swap_made_just_before_the_board_rests_is_kept(): void {
    const table = this.one_swap_from_a_match(false);
    table.drag(30, 31);
    table.drag(3, 2);
    table.run.hold(5);
    this.equal(table.run.count('refuse'), 1, 'the refusals');
    this.check_matched(table);
  }

  async test_a_match_bursts_and_the_hud_follows_each_level(): Promise<void> {
    const run = this.scene();
    const game = run.game as StarterGame;
    const bot = this.bot_for(run);
    run.hold(70);
    await this.still('starter/start');
    while (game.world.level_index < 1 || game.world.chain !== 2 || game.world.phase_ticks > 0)
      run.step(bot.next_frame());
    this.check(game.hud.score.scale.x > 1.15, 'the score pops');
    this.check(
      game.stage.sparks.live.length > 0 && game.stage.camera.offset.length() > 1.0,
      'sparks fly, with a shake',
    );
    this.equal(
      [game.hud.score.text, game.hud.moves.text],
      [str(game.world.score), str(game.world.puzzle.moves)],
      'the HUD',
    );
    run.hold(6);
    await this.still('starter/match');
  }

  private one_swap_from_a_match(is_finger: boolean): StarterTestTable {
    const table = new StarterTestTable(this.scene());
    if (is_finger) table.run.use_touch();
    table.lay(['00.0']);
    return table;
  }

  private check_matched(table: StarterTestTable): void {
    table.run.hold(10);
    this.equal([table.world.gems_popped, table.world.score], [3, 30], 'the gems popped and the score');
  }
}
