import { Bot } from '../../core/bot';
import { RunSetup } from '../../core/run_setup';
import { type GameEvent, Simulation } from '../../core/simulation';
import { type ControlRow } from '../../shell/input/control_row';
import { type ResultPage } from '../../shell/menus/result_screen';
import { GameScene } from '../../shell/session/game_scene';
import { CandyBots } from './bot/bots';
import { CandyEvent } from './rules/events';
import { CandyWorld } from './rules/world';
import { CandyHud } from './view/hud/hud';
import { CandyPodium } from './view/podium';
import { CandyRoster } from './view/roster';
import { CandySound } from './view/sound';
import { CandyStage } from './view/stage/stage';

/** Candy Survival's scene. The view draws whatever `world` holds, for the local seats of `roster`. */
export class CandyGame extends GameScene {
  static readonly CONTROLS: ControlRow[] = [
    { action: 'move', caption: 'Walk', icon: '' },
    { action: 'attack', caption: 'Knock', icon: 'attack' },
    { action: 'jump', caption: 'Ghost', icon: 'res://Assets/candy-survival/ghost_button.png' },
  ];

  world: CandyWorld = new CandyWorld(new RunSetup());
  roster: CandyRoster = new CandyRoster(1);

  @onready stage: CandyStage = this.get_node('%Stage') as CandyStage;
  @onready hud: CandyHud = this.get_node('%Hud') as CandyHud;
  @onready podium: CandyPodium = this.get_node('%Podium') as CandyPodium;
  @onready sound: CandySound = this.get_node('%Sound') as CandySound;

  controls(): ControlRow[] {
    return CandyGame.CONTROLS;
  }

  prepare(): void {
    this.results.retry_button.text = 'Rematch';
    this.results.title.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED;
    this.session.seating.changed.connect(this.refresh_key_hints);
    // Settings, under the pause menu, may have changed the bindings.
    this.pause_menu.visibility_changed.connect(this.refresh_key_hints);
  }

  start_run(setup: RunSetup): Simulation {
    this.world = new CandyWorld(setup);
    this.roster = new CandyRoster(setup.players);
    this.stage.clear();
    this.hud.banner.clear();
    return this.world;
  }

  make_bot(bot_name: string, seat: int, run_seed: int): Bot {
    return CandyBots.make(this.world, bot_name, seat, run_seed);
  }

  fill_seats(setup: RunSetup): void {
    const rivals = CandyBots.rivals(this.world, setup);
    for (const index of range(rivals.length)) this.session.seat_bot(setup.players + index, rivals[index]);
    this.refresh_key_hints();
  }

  show_event(event: GameEvent): void {
    const candy_event: CandyEvent = event as CandyEvent;
    this.stage.show_event(this.world, this.roster, candy_event);
    this.hud.show_event(candy_event);
    this.sound.show_event(this.world, this.roster, candy_event);
    if (candy_event.type === 'deliver') this.rumble(candy_event.player - 1, 0.4);
    if (candy_event.target > 0) this.rumble(candy_event.target - 1, 0.8);
  }

  show_state(): void {
    this.stage.show_state(this.world, this.roster);
    this.hud.visible = !this.results.visible;
    this.hud.show_state(this.world, this.roster, this.touch.visible);
    this.podium.show_state(this.world, this.results.visible);
    this.sound.show_state(this.world);
    if (this.results.visible) this.results.title.remove_theme_color_override('font_color');
  }

  finish_run(): ResultPage {
    return this.podium.page_for(this.world, this.roster, this.is_best_score() ? 0 : -1);
  }

  /** Writes each local player's buttons on their card. */
  refresh_key_hints(): void {
    for (const seat of this.roster.local_seats) {
      const labels: string[] = [this.session.label(seat, 'attack'), this.session.label(seat, 'jump')];
      const hint: string =
        labels[0] === '' ? this.tr('Needs a controller') : this.tr('Knock: {0}   Ghost: {1}').format(labels);
      this.roster.key_hints[seat] = this.session.is_hands_free() || labels[0] === this.tr('Knock') ? '' : hint;
    }
  }

  protected rumble(seat: int, strength: float): void {
    if (this.roster.is_local(seat)) this.session.rumble_seat(seat, strength, 0.2);
  }
}
