import { Buttons } from '../core/buttons';
import { PointerFrames } from '../core/pointer_frames';
import { StarterLayout } from '../modes/starter/content/layout';
import { StarterGame } from '../modes/starter/game';
import { StarterControls } from '../modes/starter/rules/controls';
import { StarterJourney } from '../modes/starter/rules/journey';
import { StarterSpots } from '../modes/starter/rules/spots';
import { ResultScreen } from '../shell/menus/result_screen';
import { ModePointerUitest } from './mode_support/pointer_uitest';
import { ModeRun } from './mode_support/run';
import { StarterPlayer } from './starter_support/player';

export class _StarterUitest extends ModePointerUitest {
  route(): string {
    return 'starter';
  }

  reach_end(run: ModeRun): void {
    const player = new StarterPlayer(run);
    player.tap('place');
    player.lose_fight();
  }

  async test_clicks_lead_through_every_screen_and_back_to_the_start(): Promise<void> {
    const run = this.scene();
    const game = run.game as StarterGame;
    const player = new StarterPlayer(run);
    const { journey, fight } = player;
    await this.look(run, 'map');
    player.tap('place', 1);
    this.equal([journey.trail, journey.phase], [[0, 2], StarterJourney.Phase.FIGHT], 'the trail and the phase');
    this.check(game.stage.fight.visible && !game.stage.map.visible, 'the fight has replaced the map');
    player.tap('card');
    this.equal([fight.piles.hand.length, fight.energy], [4, 2], 'the hand and the energy after a card');
    player.tap('end_turn');
    this.equal([fight.turn, fight.piles.hand.length], [2, 5], 'the turn and the hand after End turn');
    await this.look(run, 'fight');
    player.win_fight();
    await this.look(run, 'reward');
    const deck_size = journey.deck.length;
    player.tap('offer');
    this.equal(journey.deck.length, deck_size + 1, 'the deck after a reward');
    this.check(game.stage.map.visible && !game.stage.fight.visible, 'the map is back');
    player.visit('elite');
    player.win_fight();
    player.tap('skip');
    this.equal([journey.deck.length, journey.phase], [deck_size + 1, StarterJourney.Phase.MAP], 'after Skip');
    journey.hero.hp = 10;
    player.visit('camp');
    await this.look(run, 'camp');
    player.tap('offer');
    this.check(journey.hero.hp > 10 && journey.deck.length === deck_size + 1, 'the camp heals, and adds no card');
    player.visit('boss');
    await this.look(run, 'boss');
    player.win_fight();
    this.equal(player.world.result(), 'victory', 'the result');
    run.hold(game.result_delay_ticks + ResultScreen.GUARD_TICKS);
    await this.frames();
    run.hands!.click(game.results.retry_button);
    run.hold(1);
    this.check(game.stage.map.visible && !game.stage.fight.visible, 'a new run opens on the map');
    new StarterPlayer(run).tap('place');
    this.equal([game.world.journey.trail, game.world.journey.score], [[0, 1], 0], "the new run's trail and score");
  }

  test_a_card_is_aimed_by_a_drag_or_two_taps_of_a_mouse_or_a_finger(): void {
    for (const is_finger of [false, true]) {
      const run = this.scene();
      if (is_finger) run.use_touch();
      const player = new StarterPlayer(run);
      player.arrange_fight(['Grumpcap', 'Peeper'], ['Thump', 'Thump', 'Burrow']);
      const { enemies, piles, hero } = player.fight;
      const second = StarterSpots.enemy(1, 2);
      player.drag(0, second.x, StarterLayout.HAND_Y);
      player.drag(0, StarterLayout.HERO_X, second.y);
      this.equal(piles.hand.length, 3, 'the hand after two drops on no enemy');
      player.drag(0, second.x, second.y);
      this.equal([enemies[0].hp, enemies[1].hp], [18, 13 - 6], 'the enemies after a drop on the second');
      player.tap('card');
      player.tap('end_turn');
      this.equal([player.world.controls.held, player.fight.turn], [StarterControls.NO_CARD, 1], 'a tap elsewhere');
      player.tap('card');
      player.tap('enemy');
      this.equal([enemies[0].hp, enemies[1].hp], [18 - 6, 13 - 6], 'the enemies after taps on a card and the first');
      player.drag(0, StarterLayout.HERO_X, second.y);
      this.equal(hero.block, 6, 'the block from a card that needs no target');
    }
  }

  test_a_drag_that_a_pause_cuts_short_plays_no_card(): void {
    const run = this.scene();
    const player = new StarterPlayer(run);
    player.tap('place');
    const card = StarterSpots.card(0, 5);
    const enemy = StarterSpots.enemy(0, 1);
    run.step(PointerFrames.at(card.x, card.y));
    run.step(PointerFrames.at(enemy.x, enemy.y));
    this.equal(player.world.controls.held, 0, 'the card held');
    for (const _press of range(2)) run.hands!.flick(Key.KEY_ESCAPE);
    run.hold(3);
    this.equal([player.world.controls.held, player.fight.piles.hand.length], [StarterControls.NO_CARD, 5], 'after it');
  }

  test_keys_or_a_pad_play_with_the_cursor(): void {
    for (const is_pad of [false, true]) {
      const run = this.scene();
      if (is_pad) run.hands!.take_up('d_pad');
      const player = new StarterPlayer(run);
      const { journey, fight } = player;
      player.arrange_fight(['Grumpcap', 'Peeper'], ['Burrow', 'Thump']);
      this.press(player, [Buttons.RIGHT, Buttons.JUMP, Buttons.SPECIAL]);
      this.equal([player.world.controls.held, run.count('hold')], [StarterControls.NO_CARD, 1], 'a card put back');
      this.press(player, [Buttons.JUMP, Buttons.RIGHT, Buttons.JUMP]);
      this.equal(fight.enemies[1].hp, 13 - 6, 'the second enemy after the second card');
      this.press(player, [Buttons.ATTACK]);
      this.equal(fight.turn, 2, 'the turn');
      player.win_fight();
      const offer = journey.offers[2];
      this.press(player, [Buttons.LEFT, Buttons.LEFT, Buttons.JUMP, Buttons.JUMP]);
      this.equal(
        [journey.deck[journey.deck.length - 1], journey.place().floor],
        [offer, 2],
        'the reward, and the floor',
      );
    }
  }

  test_a_card_is_drawn_where_it_is_tapped_and_a_hit_shakes_the_screen(): void {
    const run = this.scene();
    const stage = (run.game as StarterGame).stage;
    const player = new StarterPlayer(run);
    player.tap('place');
    run.hold(20);
    const spots = StarterSpots.open(player.journey);
    for (const slot of range(5)) {
      const drawn = stage.hand.cards[slot].position;
      this.equal(StarterSpots.at(spots, roundi(drawn.x), roundi(drawn.y))?.index, slot, 'the slot under a card');
    }
    player.lose_fight();
    this.check(stage.camera.offset.length() > 5.0, 'the screen shakes');
    run.hold(30);
    this.equal(stage.camera.offset.length(), 0.0, 'the shake half a second later');
  }

  private press(player: StarterPlayer, buttons: int[]): void {
    for (const button of buttons) {
      player.run.step(button);
      player.run.step(0);
      player.wait();
    }
  }

  /** With `--rendered`, saves a picture once the screen has settled. */
  private async look(run: ModeRun, picture: string): Promise<void> {
    run.hold(50);
    await this.still(`starter/${picture}`);
  }
}
