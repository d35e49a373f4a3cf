import { Bot } from '../../core/bot';
import { BrawlBots } from '../../modes/beatem_up/bot/bots';
import { INJECTION_BOMB } from '../../modes/beatem_up/content/code_city/threats';
import { BrawlPlayer } from '../../modes/beatem_up/rules/hero/player';
import { BrawlTestHands } from '../brawl_support/hands';
import { BrawlSceneRun } from '../brawl_support/scene_run';
import { BrawlSuite } from '../brawl_support/suite';
import { TestDevices } from '../support/devices';

/** Two players in the game's own scene, each on a synthetic controller. */
export class _BeatemupCoop extends BrawlSuite {
  private static readonly FIRST_PAD: int = 3;
  private static readonly SECOND_PAD: int = 5;
  private static readonly REPLACEMENT_PAD: int = 8;

  private partner_hands: BrawlTestHands = new BrawlTestHands(new TestDevices());

  async test_two_controllers_join_fight_revive_unplug_and_finish_an_encounter(): Promise<void> {
    const run = this.pair();
    const first = run.world.seats[0];
    const second = run.world.seats[1];
    this.fight_until(run, () => first.score.points > 0 && second.score.points > 0);
    await this.still('coop/fight');

    this.fell(run, second);
    this.equal(
      [run.phase(), run.game.stage.cast.heroes[1].marker.help.visible],
      ['combat', true],
      'a fall, in company',
    );
    this.fight_until(run, () => second.revive_ticks > 45);
    await this.still('coop/revive');
    this.fight_until(run, () => second.hp > 0);
    this.equal(run.values_of('rise', 'id'), [second.id], 'who has risen');

    await this.replace_first_pad(run);
    run.hands.hold(0);
    this.partner_hands.hold(0);
    run.until(() => first.state === BrawlPlayer.State.FREE && run.world.hit_stop_ticks === 0);
    run.events.length = 0;
    run.tap('jump');
    this.equal(run.values_of('jump', 'id'), [first.id], 'whom the pad moves under its new id');

    this.fight_until(run, () => run.world.encounter.room_index === 1);
    this.equal(run.world.players.length, 2, 'the players in the next room');
  }

  test_a_partner_has_colours_a_marker_and_a_panel_until_leaving(): void {
    const run = this.pair();
    const game = run.game;
    this.check(game.stage.cast.heroes[1].sprite.material !== game.stage.hero.sprite.material, 'player 2 is recoloured');
    this.equal(
      [game.stage.hero.marker.words.text, game.stage.cast.heroes[1].marker.words.text],
      ['P1', 'P2'],
      'the markers',
    );
    this.check(
      !game.hud.panels[1].get_global_rect().intersects(game.hud.minimap.get_global_rect()),
      'the map is clear',
    );
    game.pause_menu.open('');
    game.pause_menu.drop_out(1);
    run.hold(2);
    const shown = [game.stage.cast.heroes[1].visible, game.hud.panels[1].visible, game.stage.hero.marker.visible];
    this.equal(shown, [false, false, false], "player 2, their panel and player 1's marker");
  }

  /** Player 1 plays on one pad, and a second joins in. */
  private pair(): BrawlSceneRun {
    const run = this.scene('1-1');
    run.hands.pad = _BeatemupCoop.FIRST_PAD;
    run.hands.take_up('d_pad');
    run.tap('up');
    this.partner_hands = new BrawlTestHands(this.devices);
    this.partner_hands.pad = _BeatemupCoop.SECOND_PAD;
    this.partner_hands.take_up('d_pad');
    this.partner_hands.flick_pad(JoyButton.JOY_BUTTON_BACK);
    run.hold(2);
    this.equal(run.count('join'), 1, 'the joins');
    return run;
  }

  /** A bot holds each pad. */
  private fight_until(run: BrawlSceneRun, is_done: () => boolean): void {
    const second: Bot = BrawlBots.make(run.world, 'expert', 1, 1);
    run.fight_until(() => {
      this.partner_hands.hold(second.next_frame());
      return is_done();
    });
  }

  private fell(run: BrawlSceneRun, player: BrawlPlayer): void {
    const first: Bot = BrawlBots.make(run.world, 'expert', 0, 1);
    this.partner_hands.hold(0);
    player.hp = 1;
    for (const _bomb of range(5)) {
      if (player.hp > 0) run.world.threats.warn(run.world, INJECTION_BOMB, player.x, player.y, 1);
      for (const _tick of range(player.hp > 0 ? 80 : 0)) run.step(first.next_frame());
    }
  }

  private async replace_first_pad(run: BrawlSceneRun): Promise<void> {
    run.hands.hold(0);
    Input.joy_connection_changed.emit(_BeatemupCoop.FIRST_PAD, false);
    await this.frames();
    this.check(this.paused && run.game.pause_menu.visible, 'an unplugged controller pauses');
    Input.joy_connection_changed.emit(_BeatemupCoop.REPLACEMENT_PAD, true);
    run.hands.pad = _BeatemupCoop.REPLACEMENT_PAD;
    run.hands.flick_pad(JoyButton.JOY_BUTTON_START);
    this.check(!this.paused, 'its replacement resumes');
  }
}
