import { Buttons } from '../../core/buttons';
import { Dice } from '../../core/dice';
import { LaunchOptions } from '../../core/launch/launch_options';
import { ModeManifest } from '../../core/launch/mode_manifest';
import { Routes } from '../../core/launch/routes';
import { Progress } from '../../core/saves/progress';
import { Simulation } from '../../core/simulation';
import { MenuSounds } from '../../shell/audio/menu_sounds';
import { Manifests } from '../../shell/files/manifests';
import { Overlay } from '../../shell/menus/overlay';
import { Navigator } from '../../shell/navigator';
import { PauseMenu } from '../../shell/session/pause_menu';
import { BrawlTestHands } from '../brawl_support/hands';
import { SaveSuite } from './support/save_suite';

interface Census {
  nodes: int;
  objects: int;
  kilobytes: int;
}

/** Laps of the whole arcade with random keys. `HOPPY_MINUTES` sets the game time, and `HOPPY_SEED` the dice. */
export class _Soak extends SaveSuite {
  private static readonly LONGEST_VISIT_TICKS: int = 3600;
  private static readonly TICKS_PER_FRAME: int = 20;
  private static readonly PAUSE_ODDS: float = 0.03;
  /** Glyph caches grow a little. */
  private static readonly SPARE_KILOBYTES: int = 2048;
  private static readonly SPARE_OBJECTS: int = 60;
  /** Room in the engine's queue for a node every third tick, where play makes one every fourth or fifth. */
  private static readonly QUEUE_BYTES_PER_TICK: int = 9;
  /** No key that confirms, which could quit the game or open a network port. */
  private static readonly MENU_KEYS: Key[] = [Key.KEY_UP, Key.KEY_DOWN, Key.KEY_LEFT, Key.KEY_RIGHT];

  private dice: Dice = new Dice(this.setting('seed', '1').to_int());
  private hands: BrawlTestHands = new BrawlTestHands(this.devices);
  /** Compiling a game's scripts anew on each lap would take most of the time. */
  private kept_scenes: Record<string, PackedScene> = {};
  private played_ticks: int = 0;
  private pauses: int = 0;
  private retries: int = 0;

  async test_random_play_leaves_nodes_and_memory_flat(): Promise<void> {
    this.require_own_engine();
    const wanted_ticks = this.setting('minutes', '2').to_int() * 60 * Simulation.TICKS_PER_SECOND;
    const routes = Manifests.load_routes();
    const games = routes.playable_ids();
    const visit_ticks = Math.min(_Soak.LONGEST_VISIT_TICKS, Math.ceil(wanted_ticks / (2 * games.length)));
    this.case_limit_seconds = 240 + Math.ceil(wanted_ticks / 200);
    OS.low_processor_usage_mode_sleep_usec = 0;
    this.launch();
    this.root.add_child(new MenuSounds());
    this.grow_accessibility_queue(wanted_ticks);

    const laps: Census[] = [];
    while (this.played_ticks < wanted_ticks || laps.length < 2) {
      for (const route of games) await this.visit(routes.named(route)!, visit_ticks);
      laps.push(await this.count_in_hub());
      print(`lap ${laps.length}: ${JSON.stringify(laps.back())}`);
    }
    // The first quarter fills the engine's caches.
    const warm = laps[Math.floor((laps.length - 1) / 4)];
    const last = laps.back();
    print(`${this.played_ticks} ticks in ${laps.length} laps, ${this.pauses} pauses, ${this.retries} retries`);
    this.check(this.pauses > 0 && this.retries > 0, 'it has paused and retried');
    this.equal(last.nodes, warm.nodes, 'the nodes in the hub');
    this.check(last.objects <= warm.objects + _Soak.SPARE_OBJECTS, `objects grew by ${last.objects - warm.objects}`);
    const growth = last.kilobytes - warm.kilobytes;
    this.check(growth <= _Soak.SPARE_KILOBYTES, `memory grew by ${growth} kB`);
  }

  /**
   * Where no screen reader can attach, as when headless, Godot never takes a freed node's id out of its accessibility
   * queue. Filling that table until it doubles to the size that the run needs keeps its steps out of the census.
   */
  private grow_accessibility_queue(ticks: int): void {
    for (const count of range(ticks)) {
      const before = OS.get_static_memory_usage();
      const node = new Node();
      this.root.add_child(node);
      node.queue_accessibility_update();
      node.free();
      const growth = OS.get_static_memory_usage() - before;
      if (growth < ticks * _Soak.QUEUE_BYTES_PER_TICK) continue;
      print(`the engine's accessibility queue grew by ${growth >> 10} kB after ${count} freed nodes`);
      return;
    }
  }

  /** Random keys also work a result screen, so a visit may hold several runs. */
  private async visit(manifest: ModeManifest, ticks: int): Promise<void> {
    this.kept_scenes[manifest.id] = load<PackedScene>(manifest.scene_path);
    const last_tick = this.played_ticks + ticks;
    while (this.played_ticks < last_tick) {
      Navigator.open_menu(manifest.id);
      await this.browse();
      Navigator.next_options = this.roll_options(manifest);
      Navigator.play(manifest.id);
      await this.frames(2);
      await this.let_effects_decode(this.current_scene!);
      await this.play(this.current_scene!, last_tick);
      this.devices.release_all();
    }
  }

  /** A game decodes one effect a frame and keeps it, and a visit has too few frames for all of them. */
  private async let_effects_decode(game: Node): Promise<void> {
    game.set_physics_process(false);
    for (const pool of game.find_children('*', 'VoicePool', true, false)) {
      while (pool.is_processing()) await this.frames();
    }
  }

  private roll_options(manifest: ModeManifest): LaunchOptions {
    const options = new LaunchOptions();
    options.has_seed = true;
    options.setup.run_seed = this.dice.roll(1, Routes.MAX_SEED);
    options.setup.difficulty = Routes.DIFFICULTIES[this.pick(Routes.DIFFICULTIES.length)];
    options.setup.variant = manifest.variants[this.pick(manifest.variants.length)];
    options.setup.players = manifest.player_counts[this.pick(manifest.player_counts.length)];
    const starts = manifest.all_starts();
    const start = this.pick(starts.length + 1);
    options.setup.start = start < starts.length ? starts[start] : '';
    return options;
  }

  private async play(game: Node, last_tick: int): Promise<void> {
    const game_id = game.get_instance_id();
    const retry_tick = this.dice.roll(this.played_ticks + 1, last_tick);
    while (this.played_ticks < last_tick && this.is_on_screen(game_id)) {
      for (const _tick of range(_Soak.TICKS_PER_FRAME)) {
        if (this.dice.chance(0.15)) this.hands.hold(this.roll_frame());
        game.call('step');
        this.played_ticks += 1;
        if (this.played_ticks === retry_tick) this.retry(game);
      }
      await this.frames();
      if (this.is_on_screen(game_id) && (this.paused || this.dice.chance(_Soak.PAUSE_ODDS))) await this.pause(game);
    }
    this.hands.hold(0);
  }

  /** Leans to the right, where the games go on. */
  private roll_frame(): int {
    const frame = this.dice.roll(0, 2 * Buttons.SPECIAL - 1) & this.dice.roll(0, 2 * Buttons.SPECIAL - 1);
    return this.dice.chance(0.5) ? (frame & ~Buttons.LEFT) | Buttons.RIGHT : frame;
  }

  private retry(game: Node): void {
    // The brawler's button works only after a defeat, so its rule is called.
    if (game.has_method('retry')) (game.get('world') as RefCounted).call('retry');
    else game.call('restart');
    this.retries += 1;
  }

  private async pause(game: Node): Promise<void> {
    const menu: PauseMenu = game.get_node('%PauseMenu') as PauseMenu;
    this.hands.hold(0);
    if (!menu.visible && menu.can_open) this.hands.flick(Key.KEY_ESCAPE);
    if (!menu.visible) return;
    this.pauses += 1;
    if (this.pauses % 3 === 1) {
      menu.open_settings();
      await this.browse();
      this.hands.flick(Key.KEY_ESCAPE);
      this.check(Overlay.current === null, 'Escape closes the settings');
    }
    await this.browse();
    this.hands.flick(Key.KEY_ESCAPE);
    this.check(!this.paused, 'Escape resumes');
  }

  private async browse(): Promise<void> {
    await this.frames(2);
    for (const _press of range(8)) this.hands.flick(_Soak.MENU_KEYS[this.pick(_Soak.MENU_KEYS.length)]);
    await this.frames();
  }

  private async count_in_hub(): Promise<Census> {
    Navigator.open_hub();
    await this.frames(3);
    // Each new kind of run rightly adds a record. The next save reads them all back from the disk.
    this.store().progress = new Progress();
    // A debug engine keeps the last frame's made-up input events, of which a visit may leave hundreds, until the next.
    this.hands.flick(Key.KEY_F9);
    // The mixer lets go of stopped sounds on its own thread.
    OS.delay_msec(Navigator.MIXER_RELEASE_MS);
    await this.frames(3);
    return {
      nodes: int(Performance.get_monitor(Performance.OBJECT_NODE_COUNT)),
      objects: int(Performance.get_monitor(Performance.OBJECT_COUNT)),
      kilobytes: OS.get_static_memory_usage() >> 10,
    };
  }

  private is_on_screen(scene_id: int): boolean {
    return this.current_scene !== null && this.current_scene.get_instance_id() === scene_id;
  }

  private pick(count: int): int {
    return this.dice.roll(0, count - 1);
  }
}
