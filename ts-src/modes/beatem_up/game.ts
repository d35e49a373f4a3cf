import { Bot } from '../../core/bot';
import { Buttons } from '../../core/buttons';
import { RunSetup } from '../../core/run_setup';
import { type GameEvent, Simulation } from '../../core/simulation';
import { type ControlRow } from '../../shell/input/control_row';
import { type ResultPage } from '../../shell/menus/result_screen';
import { GameScene } from '../../shell/session/game_scene';
import { ScoreText } from '../../stagecraft/score_text';
import { BrawlBots } from './bot/bots';
import { BrawlCampaign } from './content/campaign';
import { BrawlCampaigns } from './content/campaigns';
import * as BrawlHero from './content/hero';
import * as BrawlScoring from './content/scoring';
import { CONTROLS } from './controls';
import { BrawlStageFlow } from './rules/flow/stage_flow';
import { BrawlTraining } from './rules/variants/training';
import { BrawlWorld } from './rules/world';
import { BrawlMatch } from './simulation';
import { BrawlArt } from './view/art';
import { BrawlChoiceScreen } from './view/choice/choice_screen';
import { BrawlBanner } from './view/cinema/banner';
import { BrawlCinema } from './view/cinema/cinema';
import { BrawlStoryScene } from './view/cinema/story_scene';
import { BrawlHud } from './view/hud/hud';
import { BrawlShares } from './view/results/shares';
import { BrawlVictoryScreen } from './view/results/victory_screen';
import { BrawlSound } from './view/sound/sound';
import { BrawlBossOverlay } from './view/stage/boss_overlay';
import { BrawlStage } from './view/stage/stage';
import { BrawlPracticeBar } from './view/training/practice_bar';

/** The scene of a brawler campaign. */
export class BrawlGame extends GameScene {
  campaign!: BrawlCampaign;
  world!: BrawlWorld;
  art: BrawlArt = new BrawlArt();
  /** The last tick was of a fight, with no title over it. */
  private is_plain_fight: boolean = false;

  @onready stage: BrawlStage = this.get_node('%Stage') as BrawlStage;
  @onready boss_overlay: BrawlBossOverlay = this.get_node('%BossOverlay') as BrawlBossOverlay;
  @onready hud: BrawlHud = this.get_node('%Hud') as BrawlHud;
  @onready cinema: BrawlCinema = this.get_node('%Cinema') as BrawlCinema;
  @onready story: BrawlStoryScene = this.get_node('%Story') as BrawlStoryScene;
  @onready choice: BrawlChoiceScreen = this.get_node('%Choice') as BrawlChoiceScreen;
  @onready practice: BrawlPracticeBar = this.get_node('%Practice') as BrawlPracticeBar;
  @onready summary: Label = this.get_node('%Summary') as Label;
  @onready victory: BrawlVictoryScreen = this.get_node('%Victory') as BrawlVictoryScreen;
  @onready sound: BrawlSound = this.get_node('%Sound') as BrawlSound;

  _ready(): void {
    this.campaign = BrawlCampaigns.read(this.session.manifest_of(this.route)!);
    if (this.campaign.problems.length > 0) this.refuse(this.campaign.problems);
    else super._ready();
  }

  controls(): ControlRow[] {
    return CONTROLS;
  }

  prepare(): void {
    this.art.load_campaign(this.campaign);
    this.stage.apply_look(this.art);
    for (const panel of this.hud.panels) panel.apply_look(this.art.look);
    this.cinema.stamp.texture = this.art.look.knockout_stamp;
    (this.get_node('%Portrait') as TextureRect).texture = this.art.look.hurt_portrait;
    this.choice.art = this.art;
    this.choice.pressed.connect(this.session.press);
    this.session.seating.changed.connect(this.show_seating);
    this.stage.camera.jolted.connect(this.session.rumble);
    this.results.opened.connect(this.results.buttons.focus_first);
    // Dodge is pressed more often than Pick up, so it takes the place nearer the thumb.
    const [move, attack, jump, pickup, dodge, special] = CONTROLS;
    this.touch.layout.choose([move, attack, jump, dodge, pickup, special]);
  }

  start_run(setup: RunSetup): Simulation {
    this.world = new BrawlMatch(setup, this.campaign);
    this.sound.begin(this.world);
    this.clear_view();
    return this.world;
  }

  make_bot(bot_name: string, seat: int, run_seed: int): Bot {
    return BrawlBots.make(this.world, bot_name, seat, run_seed);
  }

  fill_seats(_setup: RunSetup): void {
    this.show_seating();
  }

  _physics_process(_delta: float): void {
    if (this.practice.takes_tick()) this.step();
  }

  show_event(event: GameEvent): void {
    const world = this.world;
    if (event.type === 'phase' && world.flow.phase === BrawlStageFlow.Phase.ENTRY) this.clear_view();
    if (event.type === 'rank') {
      this.session.clear_stage(world.encounter.district_index + 1, BrawlScoring.RANKS[world.flow.ranks.back()]);
    }
    this.stage.show_event(world, event);
    this.hud.show_event(world, event);
    this.cinema.show_event(event);
    this.sound.show_event(world, event);
  }

  show_state(): void {
    const world = this.world;
    const was_plain_fight = this.is_plain_fight;
    this.is_plain_fight = world.flow.is_fighting() && !BrawlBanner.is_title_up(world.flow);
    this.sound.show_state(world);
    if (!this.is_plain_fight || !was_plain_fight) this.show_phase(world);
    if (this.practice.visible) this.practice.show_state(world);
    this.stage.show_state(world);
    this.boss_overlay.show_state(world);
    this.hud.show_state(world);
    this.cinema.fade_flash();
    if (this.touch.visible) this.touch.button_for('special').is_useful = world.leader().meter >= BrawlHero.METER_FULL;
  }

  is_playing(): boolean {
    return this.world.flow.is_fighting();
  }

  finish_run(): ResultPage {
    const words = this.world.campaign.words;
    if (this.world.result() === 'victory') {
      this.results = this.victory;
      this.victory.fill(this.world);
      return { title: words.victory, figures: [] };
    }
    this.summary.text = this.describe_defeat(this.world);
    this.results.retry_button.text = this.world.variant.has_story() ? words.retry : 'Try again';
    return { title: words.game_over, figures: [] };
  }

  /** A campaign's retry is an input within the run. A variant that keeps nothing starts a new run, with the same seed. */
  restart(): void {
    if (!this.world.variant.starts_over()) {
      this.session.press(Buttons.RETRY);
      return;
    }
    const options = this.session.options.again();
    options.has_seed = true;
    if (options.bot_name === '') options.setup.players = Math.max(1, this.session.seating.count_people());
    this.restart_with(options);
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

  /** Pages, cards and banners belong between fights. A fight calls this only to put them away. */
  private show_phase(world: BrawlWorld): void {
    if (this.victory.is_counting) this.sound.tally(world);
    this.story.show_state(world);
    this.choice.show_state(world);
    this.practice.show_phase(world);
    this.stage.visible = !this.story.visible && !this.victory.visible;
    this.hud.show_phase(world);
    this.cinema.show_phase(world);
    if (this.story.visible) this.session.set_muted(true);
  }

  /** In co-op, each prompt names the button on its own player's device. */
  private show_seating(): void {
    const seating = this.session.seating;
    const is_shared = seating.count_people() > 1;
    for (const hero of this.world.seats) {
      const seat = is_shared ? seating.seats[hero.seat] : null;
      this.hud.panels[hero.seat].special_prompt.use_seat(seat);
      this.stage.callouts.prompts[hero.seat].key_cap.use_seat(seat);
    }
    this.hud.has_free_seat = seating.has_room();
  }

  /** Called while the screen is black, so that nothing of the last fight shows in the next. */
  private clear_view(): void {
    this.is_plain_fight = false;
    this.stage.clear();
    this.hud.clear();
    this.cinema.clear();
  }

  private describe_defeat(world: BrawlWorld): string {
    const place = `${this.tr(world.encounter.district(world).title)} · ${this.tr(world.encounter.room(world).title)}`;
    const wave = world.variant.wave_reached();
    const reached = wave > 0 ? this.tr('Wave {0}').format([wave]) : place;
    const score = this.tr('Score {0}').format([ScoreText.score(world.total_score())]);
    return `${reached}\n${score}\n${BrawlShares.text(world)}`.strip_edges();
  }
}
