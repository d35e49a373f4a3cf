import { Buttons } from '../core/buttons';
import { Settings } from '../core/saves/settings';
import { CandyArena } from '../modes/candy_survival/content/arena';
import * as CandyTuning from '../modes/candy_survival/content/tuning';
import { CandyGame } from '../modes/candy_survival/game';
import { CandyCard } from '../modes/candy_survival/view/hud/card';
import { CandyProjection } from '../modes/candy_survival/view/projection';
import { Overlay } from '../shell/menus/overlay';
import { Navigator } from '../shell/navigator';
import { InputBindings } from '../shell/saves/input_bindings';
import { ModeRun } from './mode_support/run';
import { ModeUitest } from './mode_support/uitest';
import { UiQuestions } from './shell/support/questions';

export class _CandySurvivalUitest extends ModeUitest {
  route(): string {
    return 'candy_survival';
  }

  /** Skips to the end of the match. The playtest covers a whole one. */
  reach_end(run: ModeRun): void {
    (run.game as CandyGame).world.beats_left = 30;
    super.reach_end(run);
  }

  test_the_card_shows_the_stack_its_multiplier_and_whether_to_deliver(): void {
    const run = this.scene_in_play();
    const game: CandyGame = run.game as CandyGame;
    const card = this.card_of(game, 0);
    game.world.players[0].add_candies(4, 1);
    run.hold(1);
    this.equal(
      [card.stack_label.text, card.multiplier_label.text, card.worth_label.text],
      ['4', '×1.4', '+1120'],
      'the stack',
    );
    this.equal([card.indicator.text, game.hud.face_next.frame], ['Wanted in 5 s', 1], 'the wait');
    game.world.mekton.face_beats = 1;
    run.hold(1);
    this.equal([card.indicator.text, str(game.stage.mekton.body.animation)], ['Deliver now!', 'diamond'], 'the call');
  }

  test_a_ghost_is_drawn_at_two_fifths(): void {
    const run = this.scene_in_play();
    run.hold(1, Buttons.JUMP);
    this.near((run.game as CandyGame).stage.hoppys[0].body.modulate.a, 0.4, 0.001, 'the opacity');
  }

  test_the_view_draws_the_match_for_any_seat_under_any_name(): void {
    const run = this.scene_in_play();
    const game: CandyGame = run.game as CandyGame;
    game.roster.local_seats = [2];
    game.roster.names[2] = '[b]Back';
    run.hold(1);
    const card = game.hud.cards[0];
    this.equal(
      [card.icons.player!.seat, card.icons.has_board, card.name_label.text],
      [2, true, '[b]Back'],
      'the first card',
    );
    this.check(!this.card_of(game, 0).icons.has_board, "player 1's board is hidden");
  }

  test_the_lens_puts_mekton_where_the_scene_does(): void {
    const game: CandyGame = this.scene().game as CandyGame;
    this.equal(
      CandyProjection.of_cell(CandyArena.MEKTON).x,
      game.stage.mekton.position.x,
      'his place across the screen',
    );
  }

  async test_a_sugar_rush_shows_and_leaving_in_one_leaves_nothing_fast(): Promise<void> {
    const run = this.scene_in_play();
    const game: CandyGame = run.game as CandyGame;
    game.world.players[0].add_candies(5, 0);
    game.world.players[0].walker.put(CandyArena.cell(8, 5));
    run.hold(30, Buttons.DOWN);
    this.check(game.hud.rush_sign.visible && this.card_of(game, 0).rush_bar.visible, 'the sign and the bar are up');
    this.check(game.sound.music.pitch_scale > 1.3, 'the music hurries');
    run.hands!.flick(Key.KEY_ESCAPE);
    await this.frames();
    run.hands!.click(game.pause_menu.get_node('%Leave') as Control);
    UiQuestions.agree(this);
    await this.frames(2);
    const music: AudioStreamPlayer = this.current_scene!.get_node('Music') as AudioStreamPlayer;
    this.equal([Engine.time_scale, Engine.physics_ticks_per_second, music.pitch_scale], [1.0, 60, 1.0], 'the speeds');
  }

  async test_two_players_share_a_keyboard_from_the_menu_and_bots_fill_the_rest(): Promise<void> {
    await this.open_menu();
    for (const key of [
      Key.KEY_DOWN,
      Key.KEY_RIGHT,
      Key.KEY_DOWN,
      Key.KEY_RIGHT,
      Key.KEY_UP,
      Key.KEY_UP,
      Key.KEY_ENTER,
    ]) {
      await this.tap_key(key);
    }
    await this.frames(2);
    const game: CandyGame = this.current_scene as CandyGame;
    game.set_physics_process(false);
    this.equal([game.session.options.setup.players, game.session.options.setup.difficulty], [2, 'hard'], 'the match');
    while (!game.world.is_playing()) game.step();
    this.devices.key(Key.KEY_L, true);
    for (const _tick of range(180)) game.step();
    const players = game.world.players;
    this.equal([players[0].ghosts, players[1].ghosts], [5, 4], 'the ghosts left');
    this.equal(this.card_of(game, 1).keys_label.text, 'Knock: K   Ghost: L', "player 2's hint");
    this.check(players[2].board.total() > 0 && players[3].board.total() > 0, 'both bots are collecting');
  }

  async test_the_menu_remembers_a_party_and_the_hub_forgets_it(): Promise<void> {
    const run = this.scene();
    run.setup.players = 3;
    run.game!.leave();
    await this.frames(3);
    this.equal((this.current_scene!.get_node('%Players') as Button).text, 'Players: 3', 'the row after a match');
    await this.tap_key(Key.KEY_ESCAPE);
    this.equal(Navigator.next_options.setup.players, 1, 'the players in the hub');
  }

  test_a_key_changed_in_a_pause_shows_on_the_card(): void {
    const run = this.scene_in_play();
    const game: CandyGame = run.game as CandyGame;
    const settings = new Settings();
    const keys = InputBindings.in_force(settings, false);
    keys.bind(keys.first_slot_of('attack'), Key.KEY_P);
    settings.change_bindings(false, keys.codes);
    run.hands!.flick(Key.KEY_ESCAPE);
    InputBindings.apply(settings);
    run.hands!.flick(Key.KEY_ESCAPE);
    run.hold(1);
    InputBindings.apply(new Settings());
    this.equal(this.card_of(game, 0).keys_label.text, 'Knock: P   Ghost: Space', 'the hint');
  }

  async test_how_to_play_opens_and_back_returns_to_the_menu(): Promise<void> {
    await this.open_menu();
    const button: Button = this.current_scene!.get_node('%HowToPlay') as Button;
    button.grab_focus();
    await this.tap_key(Key.KEY_ENTER);
    this.check(Overlay.current !== null, 'the page is up');
    await this.tap_key(Key.KEY_ESCAPE);
    this.check(Overlay.current === null && button.has_focus(), 'the menu has the focus back');
  }

  test_the_results_rank_all_four_and_name_the_winner(): void {
    const run = this.scene();
    const game: CandyGame = run.game as CandyGame;
    game.world.players[2].score_tenths = 5000;
    game.world.players[0].score_tenths = 3000;
    this.reach_end(run);
    run.hold(game.result_delay_ticks);
    const lines = game.results.lines;
    this.equal([game.results.title.text, game.results.retry_button.text], ['Berry wins!', 'Rematch'], 'the page');
    this.equal([lines[0].figure.text, lines[1].figure.text, lines[3].visible], ['500', '300', true], 'the standings');
  }

  private card_of(game: CandyGame, seat: int): CandyCard {
    return game.hud.cards.filter((card: CandyCard): boolean => card.visible && card.icons.player!.seat === seat)[0];
  }

  private scene_in_play(): ModeRun {
    const run = this.scene();
    run.hold(CandyTuning.COUNTDOWN_TICKS);
    return run;
  }

  private async open_menu(): Promise<void> {
    Navigator.open_menu(this.route());
    await this.frames(3);
  }
}
