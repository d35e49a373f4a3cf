import { Bot } from '../../core/bot';
import { RunSetup } from '../../core/run_setup';
import { GameRecord } from '../../core/saves/game_record';
import { type GameEvent, Simulation } from '../../core/simulation';
import { type ControlRow } from '../../shell/input/control_row';
import { type ResultFigure, type ResultPage } from '../../shell/menus/result_screen';
import { Navigator } from '../../shell/navigator';
import { GameScene } from '../../shell/session/game_scene';
import { ScoreText } from '../../stagecraft/score_text';
import { PlatformerBots } from './bot/bots';
import { PlatformerWorld } from './rules/world';
import { PlatformerHud } from './view/hud/hud';
import { PlatformerIris } from './view/hud/iris';
import { PlatformerLevelLoader } from './view/levels/level_loader';
import { PlatformerLevelScene } from './view/levels/level_scene';
import { PlatformerRecords } from './view/records';
import { PlatformerSound } from './view/sound';
import { PlatformerStage } from './view/stage/stage';

/** The Platformer's scene. It loads the levels, and connects the rules to the view and the saves. */
export class PlatformerGame extends GameScene {
  /** Null only when a level was refused. */
  world: PlatformerWorld | null = null;

  @onready stage: PlatformerStage = this.get_node('%Stage') as PlatformerStage;
  @onready hud: PlatformerHud = this.get_node('%Hud') as PlatformerHud;
  @onready sound: PlatformerSound = this.get_node('%Sound') as PlatformerSound;
  @onready private iris: PlatformerIris = this.get_node('%Iris') as PlatformerIris;
  private loader: PlatformerLevelLoader | null = null;
  private first_level: int = 0;

  _ready(): void {
    let paths = PlatformerLevelLoader.paths(Navigator.next_options.setup.levels);
    // A level that was run from the editor is played alone.
    if (PlatformerLevelScene.tried_path !== '') paths = [PlatformerLevelScene.tried_path];
    PlatformerLevelScene.tried_path = '';
    this.loader = new PlatformerLevelLoader(paths);
    if (this.loader.problems.length === 0) {
      super._ready();
      return;
    }
    this.loader.free_scenes();
    this.refuse(this.loader.problems);
  }

  prepare(): void {
    for (const scene of this.loader!.scenes) {
      this.stage.add_level(scene);
      this.sound.add_level(scene.music);
    }
    this.stage.camera.jolted.connect(this.session.rumble);
  }

  controls(): ControlRow[] {
    return [
      { action: 'move', caption: 'Run', icon: '' },
      { action: 'jump', caption: 'Jump', icon: 'jump' },
    ];
  }

  start_run(setup: RunSetup): Simulation {
    const world = new PlatformerWorld(setup, this.loader!.levels);
    this.world = world;
    this.first_level = world.level_index;
    return world;
  }

  make_bot(bot_name: string, seat: int, run_seed: int): Bot {
    return PlatformerBots.make(this.world!, bot_name, seat, run_seed);
  }

  /** Restarts the same level after a game over, and the whole game after a victory. */
  restart(): void {
    const world = this.world!;
    const is_lost = world.result() === 'defeat';
    if (this.session.options.replay === null) {
      this.restart_from(is_lost ? str(world.level_index + 1) : '');
      return;
    }
    // The scene holds the replay's levels, which may differ from those in the folder.
    const played = world.level_files();
    const folder = this.session.manifest_of(this.route)!.levels.files;
    const lost_level = folder.indexOf(played[world.level_index]);
    Navigator.play_from(this.route, is_lost ? Math.max(1, lost_level + 1) : 1);
  }

  show_event(event: GameEvent): void {
    const world = this.world!;
    if (event.type === 'encounter') this.hud.open_level(this.loader!.scenes[world.level_index], world.level_index + 1);
    if (event.type === 'clear') this.record_level_clear(world);
    this.stage.show_event(world, event);
    this.sound.show_event(world, event);
  }

  show_state(): void {
    const world = this.world!;
    this.stage.show_state(world);
    this.hud.show_state(world);
    this.sound.show_state(world);
    const focus = gd.ops.sub(Vector2(world.course.hero.x, world.course.hero.y - 50.0), this.stage.camera.position);
    this.iris.show_state(world, Vector2(focus.x, Math.min(focus.y, 330.0)));
  }

  finish_run(): ResultPage {
    const world = this.world!;
    const lines: ResultFigure[] = [
      { caption: 'Score', figure: str(world.total_score()), is_best: this.is_best_score() },
      { caption: 'Coins', figure: str(world.coins()), is_best: false },
    ];
    if (world.result() === 'defeat') {
      lines.push({ caption: 'Level', figure: `${world.level_index + 1} / ${world.levels.length}`, is_best: false });
      return { title: 'GAME OVER', figures: lines };
    }
    let gem_count = 0;
    for (const level of world.levels.slice(this.first_level)) gem_count += level.gems.length;
    const is_whole_run = this.first_level === 0 && this.is_earning();
    const figure = PlatformerRecords.best_run_figure(this.session.manifest_of(this.route)!.levels);
    const is_best = is_whole_run && this.figures.keep_lowest(figure, world.banked_ticks);
    lines.push({ caption: 'Gems', figure: `${world.banked_gems} / ${gem_count}`, is_best: false });
    lines.push({ caption: 'Time', figure: ScoreText.precise_time(world.banked_ticks), is_best });
    return { title: 'THE KEEP IS YOURS!', figures: lines };
  }

  private record_level_clear(world: PlatformerWorld): void {
    if (!this.is_earning()) {
      this.hud.card.fill(world, 0, false);
      return;
    }
    const figure = GameRecord.time_figure(this.session.stage_id(world.level_index + 1));
    const is_new_best = this.figures.keep_lowest(figure, world.level_ticks);
    this.hud.card.fill(world, this.figures.amount(figure), is_new_best);
    this.session.clear_stage(world.level_index + 1, world.rank());
  }
}
