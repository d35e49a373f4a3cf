import { CandyGame } from '../../modes/candy_survival/game';
import { CandyWorld } from '../../modes/candy_survival/rules/world';
import { Navigator } from '../../shell/navigator';
import { ModeSuite } from '../../tests/mode_support/suite';

/** Stills of Candy Survival, with the expert in player 1's seat. Each also counts its draw calls. */
export class _CaptureCandySurvival extends ModeSuite {
  private static readonly MOST_DRAW_CALLS: int = 60;

  route(): string {
    return 'candy_survival';
  }

  async test_menu(): Promise<void> {
    Navigator.open_menu(this.route());
    await this.frames(4);
    await this.still('candy-survival/menu');
    (this.current_scene!.get_node('%HowToPlay') as Button).grab_focus();
    await this.tap_key(Key.KEY_ENTER);
    await this.still('candy-survival/how_to_play');
    this.equal(this.current_scene!.scene_file_path, this.manifest().menu_path, 'the scene');
  }

  async test_match(): Promise<void> {
    const run = this.scene(3);
    const game: CandyGame = run.game as CandyGame;
    const bot = this.bot_for(run);
    run.hold(80);
    while (!run.is_over() && !this.is_worth_a_picture(game.world)) run.play(bot, 5);
    this.check(game.world.is_playing(), 'the stacks are tall in mid-match');
    await this.shoot('match');
    while (!run.is_over() && game.world.players[0].rush_beats === 0) run.play(bot, 1);
    game.roster.local_seats = [0, 1, 2, 3];
    run.play(bot, 22);
    this.check(game.world.is_rushing(), 'a rush is on');
    await this.shoot('sugar_rush');
    game.roster.local_seats = [0];
    run.play(bot, 11100);
    run.hold(70);
    this.check(game.results.visible, 'the results are up');
    await this.shoot('results');
  }

  /** Tall stacks, no ghost, and a shower that has just landed. */
  private is_worth_a_picture(world: CandyWorld): boolean {
    let candies: int = 0;
    for (const player of world.players) {
      if (player.is_ghost()) return false;
      candies += player.stack;
    }
    return candies >= 11 && !world.is_rushing() && world.mekton.face_beats < 280 && world.mekton.face_beats > 220;
  }

  private async shoot(name: string): Promise<void> {
    await this.frames(2);
    await this.still(`candy-survival/${name}`);
    const calls = this.draw_calls();
    print(`${name}: ${calls} draw calls`);
    this.check(calls <= _CaptureCandySurvival.MOST_DRAW_CALLS, `${name} takes ${calls} draw calls`);
  }
}
