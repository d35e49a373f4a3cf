import { Bot } from '../../core/bot';
import { Buttons } from '../../core/buttons';
import { LaunchOptions } from '../../core/launch/launch_options';
import { RunSetup } from '../../core/run_setup';
import { type GameEvent } from '../../core/simulation';
import { PauseMenu } from '../../shell/menus/pause_menu';
import { Navigator } from '../../shell/navigator';
import { PlaySession } from '../../shell/session/play_session';
import { TouchControls } from '../../shell/touch/touch_controls';
import { BrawlBots } from './bot/bots';
import { BrawlMatch } from './bot/match';
import * as BrawlHero from './content/hero';
import * as BrawlScoring from './content/scoring';
import { BrawlStageFlow } from './rules/flow/stage_flow';
import { BrawlWorld } from './rules/world';
import { BrawlTraining } from './rules/variants/training';
import { BrawlArt } from './view/art';
import { BrawlChoiceScreen } from './view/choice/choice_screen';
import { BrawlCinema } from './view/cinema/cinema';
import { BrawlStoryScene } from './view/cinema/story_scene';
import { BrawlHud } from './view/hud/hud';
import { BrawlGameOver } from './view/results/game_over';
import { BrawlVictoryScreen } from './view/results/victory_screen';
import { BrawlSound } from './view/sound/sound';
import { BrawlBossOverlay } from './view/stage/boss_overlay';
import { BrawlPracticeBar } from './view/training/practice_bar';
import { BrawlStage } from './view/stage/stage';

/** The brawler's scene: input in, rules stepped, state and events out to the view. */
export class BrawlGame extends Node2D {
  @exports route: string = 'code_city_brawl';
  /** Replaced by the run that was asked for, once the scene is ready. */
  world: BrawlWorld = new BrawlWorld(new RunSetup());
  art: BrawlArt = new BrawlArt();

  @onready session: PlaySession = this.get_node('%Session') as PlaySession;
  @onready stage: BrawlStage = this.get_node('%Stage') as BrawlStage;
  @onready boss_overlay: BrawlBossOverlay = this.get_node('%BossOverlay') as BrawlBossOverlay;
  @onready hud: BrawlHud = this.get_node('%Hud') as BrawlHud;
  @onready touch: TouchControls = this.get_node('%Touch') as TouchControls;
  @onready cinema: BrawlCinema = this.get_node('%Cinema') as BrawlCinema;
  @onready story: BrawlStoryScene = this.get_node('%Story') as BrawlStoryScene;
  @onready choice: BrawlChoiceScreen = this.get_node('%Choice') as BrawlChoiceScreen;
  @onready practice: BrawlPracticeBar = this.get_node('%Practice') as BrawlPracticeBar;
  @onready game_over: BrawlGameOver = this.get_node('%GameOver') as BrawlGameOver;
  @onready victory: BrawlVictoryScreen = this.get_node('%Victory') as BrawlVictoryScreen;
  @onready sound: BrawlSound = this.get_node('%Sound') as BrawlSound;
  @onready pause_menu: PauseMenu = this.get_node('%PauseMenu') as PauseMenu;

  _enter_tree(): void {
    // Everything here moves on ticks, and the engine draws the frames in between.
    this.get_tree().physics_interpolation = true;
  }

  _exit_tree(): void {
    this.get_tree().physics_interpolation = false;
  }

  _ready(): void {
    this.begin(Navigator.take_options(this.route));
    this.art.load_campaign(this.world.campaign);
    this.stage.apply_look(this.art);
    for (const panel of this.hud.panels) panel.apply_look(this.art.look);
    this.cinema.stamp.texture = this.art.look.knockout_stamp;
    this.game_over.portrait.texture = this.art.look.hurt_portrait;
    this.choice.art = this.art;
    this.choice.pressed.connect(this.session.press);
    this.session.seating.changed.connect(this.show_seating);
    this.show_seating();
    this.stage.camera.jolted.connect(this.session.rumble);
    this.show_state();
  }

  _physics_process(_delta: float): void {
    if (this.practice.takes_tick()) this.step();
  }

  /** Plays and shows one tick, and returns its events. A suite turns physics processing off and calls this itself. */
  step(): GameEvent[] {
    const events = this.session.step();
    if (!this.get_tree().paused) this.present(events);
    return events;
  }

  /** An attempt that keeps nothing is a run of its own, with its own replay and its own kind of record. */
  retry(): void {
    if (!this.world.variant.starts_over()) {
      this.session.press(Buttons.RETRY);
      return;
    }
    const options = this.session.options.again();
    options.has_seed = true;
    if (options.bot_name === '') options.setup.players = Math.max(1, this.session.seating.people().length);
    Navigator.next_options = options;
    this.begin(Navigator.take_options(this.route));
    this.show_seating();
    this.start_afresh();
    this.show_state();
  }

  /** The victory counts only after the epilogue, so leaving there goes through the pause menu, which asks first. */
  leave(): void {
    if (this.world.flow.phase === BrawlStageFlow.Phase.EPILOGUE) this.pause_menu.open('');
    if (this.pause_menu.visible) this.pause_menu.leave();
    else this.session.leave_to_menu();
  }

  next_page(): void {
    this.session.press(BrawlStageFlow.NEXT_PAGE_BUTTON);
  }

  skip_pages(): void {
    this.session.press(BrawlStageFlow.SKIP_PAGES_BUTTON);
  }

  change_foe(): void {
    this.session.press(BrawlTraining.CHANGE_FOE_BUTTONS);
  }

  private begin(options: LaunchOptions): void {
    this.world = new BrawlMatch(options.setup);
    const bots: Bot[] = [];
    for (const seat of range(options.bot_name === '' ? 0 : options.setup.players)) {
      bots.push(BrawlBots.make(this.world, options.bot_name, seat, options.setup.run_seed));
    }
    this.session.begin(options, this.world, bots);
    this.sound.begin(this.world);
  }

  /** In company, each prompt names the button on its own player's device. */
  private show_seating(): void {
    const seating = this.session.seating;
    const is_shared = seating.people().length > 1;
    for (const hero of this.world.seats) {
      const seat = is_shared ? seating.seats[hero.seat] : null;
      this.hud.panels[hero.seat].special_prompt.follow(seat);
      this.stage.callouts.prompts[hero.seat].key_cap.follow(seat);
    }
    this.hud.has_free_seat = seating.has_room();
  }

  private present(events: GameEvent[]): void {
    for (const event of events) {
      if (event.type === 'phase' && this.world.flow.phase === BrawlStageFlow.Phase.ENTRY) this.start_afresh();
      if (event.type === 'rank') this.keep_rank();
      this.stage.show_event(this.world, event);
      this.hud.show_event(this.world, event);
      this.cinema.show_event(event);
    }
    this.sound.step(this.world, events);
    if (this.victory.is_counting) this.sound.tally(this.world);
    this.show_state();
  }

  private keep_rank(): void {
    this.session.clear_district(
      this.world.encounter.district_index + 1,
      BrawlScoring.RANKS[this.world.flow.ranks.back()],
    );
  }

  /** On black, before a run-in: nothing of the last fight may come along. */
  private start_afresh(): void {
    this.stage.clear();
    this.hud.clear();
    this.cinema.clear();
  }

  private show_state(): void {
    const world = this.world;
    this.story.show_state(world);
    this.choice.show_state(world);
    this.practice.show_state(world);
    this.game_over.show_state(world);
    this.victory.show_state(world);
    this.stage.visible = !this.story.visible && !this.victory.visible;
    this.stage.show_state(world);
    this.boss_overlay.show_state(world);
    this.hud.show_state(world);
    this.cinema.show_state(world);
    this.touch.button_for('special').is_useful = world.leader().meter >= BrawlHero.METER_FULL;
    this.touch.show_state(world.flow.is_fighting());

    const has_result = this.game_over.visible || this.victory.visible;
    this.pause_menu.can_open = !has_result;
    this.session.set_muted(has_result || this.story.visible);
  }
}
