import { Buttons } from '../../core/buttons';
import { LaunchOptions } from '../../core/launch/launch_options';
import { ModeManifest } from '../../core/launch/mode_manifest';
import { RunSetup } from '../../core/run_setup';
import { BrawlGame } from '../../modes/beatem_up/game';
import { BrawlChoice } from '../../modes/beatem_up/rules/flow/choice';
import { BrawlTraining } from '../../modes/beatem_up/rules/variants/training';
import { Manifests } from '../../shell/files/manifests';
import { Hub } from '../../shell/hub/hub';
import { GameMenu } from '../../shell/menus/game_menu';
import { Navigator } from '../../shell/navigator';
import { GameScene } from '../../shell/session/game_scene';
import { BenchGameProbe } from './game_probe';

/**
 * The texture memory of the hub, and of each game's menus, variants and stages. It is one session, so each place also
 * counts the letters that those before it drew.
 */
export class _BenchTextureTour extends BenchGameProbe {
  private static readonly GLIMPSE_TICKS: int = 300;
  private static readonly LONGEST_RUN_TICKS: int = 18000;
  private static readonly TICKS_PER_FRAME: int = 900;

  async measure(): Promise<Record<string, float>> {
    this.open_main_scene();
    while (!(this.current_scene instanceof Hub)) await this.scene_changed;
    await this.look_at('the hub');
    const routes = Manifests.load_routes();
    for (const route of routes.playable_ids()) {
      const manifest = routes.named(route)!;
      for (const variant of manifest.variants) await this.visit_variant(manifest, variant);
      await this.visit_defeat(manifest);
    }
    return this.textures;
  }

  /** A variant with no choice of stage is played to its end. */
  private async visit_variant(manifest: ModeManifest, variant: string): Promise<void> {
    const has_stages =
      manifest.stages.length > 0 && (variant === RunSetup.CAMPAIGN || manifest.variant(variant).has_arena);
    for (const stage of range(has_stages ? manifest.stages.length : 1)) {
      const start: string = has_stages ? str(stage + 1) : '';
      const place = `${manifest.id}, ${variant} ${start}`.strip_edges();
      const game = await this.open_run(manifest, variant, start, 'expert');
      if (game instanceof BrawlGame && game.world.variant.is_practice()) await this.call_every_foe(game, place);
      else
        await this.play(
          game,
          has_stages ? _BenchTextureTour.GLIMPSE_TICKS : _BenchTextureTour.LONGEST_RUN_TICKS,
          place,
        );
    }
  }

  /** The pause menu, the settings and the results of a lost run, and then the menu that it leaves to. */
  private async visit_defeat(manifest: ModeManifest): Promise<void> {
    const game = await this.open_run(manifest, manifest.variants[0], '', 'masher');
    await this.play(game, _BenchTextureTour.LONGEST_RUN_TICKS, `${manifest.id}, results`);
    if (!game.results.visible) push_error(`The masher never reached the results of ${manifest.id}.`);
    game.restart_from(game.session.options.setup.start);
    game.pause_menu.open('');
    await this.look_at(`${manifest.id}, paused`);
    game.pause_menu.open_settings();
    await this.look_at(`${manifest.id}, settings`);
    Navigator.open_menu(manifest.id);
    await this.scene_changed;
    await this.look_at(`${manifest.id}, menu`);
    const menu = this.current_scene;
    if (menu instanceof GameMenu && menu.records_scene !== null) menu.open_records();
    await this.look_at(`${manifest.id}, records`);
  }

  private async open_run(manifest: ModeManifest, variant: string, start: string, bot: string): Promise<GameScene> {
    // By way of the menu, as a player comes, so that the last run's pictures are gone.
    Navigator.open_menu(manifest.id);
    await this.scene_changed;
    const options = new LaunchOptions();
    options.has_seed = true;
    options.bot_name = bot;
    options.setup.variant = variant;
    options.setup.start = start;
    options.setup.players = manifest.most_players();
    options.setup.difficulty = bot === 'masher' ? 'hard' : 'easy';
    Navigator.next_options = options;
    Navigator.play(manifest.id);
    return await this.next_game();
  }

  private async play(game: GameScene, ticks: int, place: string): Promise<void> {
    for (let tick: int = 1; tick < ticks && !game.results.visible; tick++) {
      game.step();
      this.note_textures(place);
      if (tick % _BenchTextureTour.TICKS_PER_FRAME === 0) await RenderingServer.frame_post_draw;
    }
    await this.look_at(place);
  }

  private async call_every_foe(game: BrawlGame, place: string): Promise<void> {
    for (const seat of range(game.world.players.length)) game.session.seat_bot(seat, null);
    await this.play(game, _BenchTextureTour.GLIMPSE_TICKS, place);
    for (const card of range(game.world.variant.options(game.world).length)) {
      if (game.world.choice.cursor !== card) push_error(`The cursor is not on card ${card}.`);
      for (const buttons of [Buttons.ATTACK, BrawlTraining.CHANGE_FOE_BUTTONS, Buttons.RIGHT]) {
        game.session.press(buttons);
        for (const _tick of range(BrawlChoice.LOCKED_TICKS)) game.step();
        game.art.loader.finish();
        this.note_textures(place);
      }
    }
  }

  private async look_at(place: string): Promise<void> {
    await RenderingServer.frame_post_draw;
    this.note_textures(place);
  }
}
