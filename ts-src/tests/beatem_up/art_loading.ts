import { LaunchOptions } from '../../core/launch/launch_options';
import { BrawlGame } from '../../modes/beatem_up/game';
import { Navigator } from '../../shell/navigator';
import { ArtLoader } from '../../stagecraft/art_loader';
import { BrawlSceneRun } from '../brawl_support/scene_run';
import { TestSuite } from '../support/suite';

/** What the brawler loads and frees, as the engine's own cache reports it. `BrawlSuite` would keep the art loaded. */
export class _ArtLoading extends TestSuite {
  private static readonly PACK: string = 'res://Assets/code-city-brawl';

  before_each(): void {
    this.require_own_engine();
  }

  after_each(): void {
    Navigator.next_options = new LaunchOptions();
  }

  async test_an_open_gate_swaps_the_rooms_sheets_in_the_background(): Promise<void> {
    const run = this.start('3-2');
    this.check(this.actors().includes('linter_enforcer'), "the last wave's sheet is loaded from the start");
    this.check(!this.actors().includes('grand_merge_conflict_1'), "the boss's is not");
    run.hero.hp = 99;
    run.fight_until(() => run.world.encounter.wave_index === 2);
    await this.settle(run);
    this.check(this.actors().includes('grand_merge_conflict_1'), "the boss's first phase comes with the last wave");
    this.check(!this.actors().includes('grand_merge_conflict_2'), 'its second does not');
    run.fight_until(() => run.world.encounter.is_gate_open);
    run.hold(600);
    await this.settle(run);
    const boss = ['grand_merge_conflict_1', 'grand_merge_conflict_2', 'grand_merge_conflict_3'];
    const adds = ['merge_conflict_ours', 'merge_conflict_soldier', 'merge_conflict_theirs'];
    this.equal(this.actors(), [...boss, ...adds], 'the sheets, at the gate');
  }

  async test_a_passed_room_loses_its_picture_and_a_retry_brings_it_back(): Promise<void> {
    const run = this.start('1-1');
    run.empty_room();
    run.drop_waves();
    run.until(() => run.world.encounter.room_index === 1, 'right');
    this.equal(this.rooms(), [1, 2, 3], 'the pictures, with the first room still in sight');
    run.hero.hp = 99;
    run.until(() => run.world.camera.x >= run.world.encounter.left(), 'right');
    this.equal(this.rooms(), [2, 3], 'the pictures, once it is out of sight');
    const second: Sprite2D = run.game.stage.district!.get_node('Scenery/Street/Room2') as Sprite2D;
    this.near((gd.ops.mul(second.transform, second.get_rect()) as Rect2).position.x, 1888.0, 0.01, 'its left edge');
    run.fall();
    run.until_phase('game_over');
    run.game.restart();
    run.until_phase('entry');
    this.equal(this.rooms(), [1, 2, 3], 'the pictures, on a retry');
    await this.settle(run);
    this.equal(this.actors(), ['cli_gremlin', 'syntax_error_sprite'], 'the sheets, on a retry');
  }

  test_scenery_moves_only_in_the_rooms_on_screen(): void {
    const run = this.start('1-1');
    const district = run.game.stage.district!;
    const moving = (): boolean[] => [
      (district.find_child('DrainSteam') as CPUParticles2D).visible,
      (district.find_child('WasherSpin') as AnimationPlayer).active,
      (district.find_child('Rain') as CPUParticles2D).visible,
    ];
    run.empty_room();
    run.drop_waves();
    this.equal(moving(), [true, false, true], 'in the first room');
    run.hero.hp = 99;
    run.until(() => run.world.camera.right() > run.world.encounter.right(), 'right');
    this.equal(moving(), [true, true, true], 'as the second comes into sight');
    run.until(() => run.world.camera.x >= run.world.encounter.left() && run.world.encounter.room_index === 1, 'right');
    this.equal(moving(), [false, true, true], 'in the second');
  }

  test_the_next_district_frees_the_last_ones_boss_weapons_and_scenery(): void {
    const run = this.start('1-3');
    run.empty_room();
    this.equal(this.rooms(), [3], 'the pictures of a run that starts in the last room');
    run.beat_boss('refactor_hammer');
    run.until_phase('entry');
    this.equal(this.rooms(), [], "the first district's pictures");
    this.check(!this.actors().includes('stack_overflow'), 'its boss is freed');
    const armed = 'res://Assets/hoppy-armed/code_city';
    this.check(!ResourceLoader.has_cached(`${armed}/refactor_hammer@2x.png`), 'its hammer is freed');
    this.check(ResourceLoader.has_cached(`${armed}/api_key_whip@2x.png`), "the second's whip is loaded");
  }

  async test_training_holds_the_cards_and_one_foe(): Promise<void> {
    const run = this.start('', 'training');
    run.until_phase('choice');
    await this.settle(run);
    this.equal([this.actors(), this.rooms()], [['cards', 'cli_gremlin'], [1]], 'the sheets and pictures');
    run.hold(40);
    // No frame passes here, so the sheet under the cursor may not have arrived.
    run.tap('left');
    run.tap('attack');
    const sheet = run.boss_view().sprite.sprite_frames!;
    this.equal(sheet.resource_path.get_file(), 'grand_merge_conflict_1.tres', 'what the boss is drawn from');
    await this.settle(run);
    this.check(this.actors().includes('grand_merge_conflict_3'), 'its later phases follow');
    this.check(!this.actors().includes('cli_gremlin'), 'the first card is freed');
  }

  async test_leaving_in_mid_load_frees_everything(): Promise<void> {
    const run = this.start('3-2');
    run.empty_room();
    run.drop_waves();
    run.until(() => run.game.art.loader.loading !== '');
    run.game.free();
    await this.frames(2);
    this.equal(this.actors(), [], 'the sheets');
  }

  test_a_scene_whose_resources_listen_to_each_other_can_be_waited_for(): void {
    const path = 'res://scenes/beatem_up/scenery/cli_ide.tscn';
    const loader = new ArtLoader();
    loader.want_only([path]);
    loader.poll();
    this.equal(loader.loading, path, 'what is being loaded');
    this.check(loader.fetch(path) instanceof PackedScene, 'it has arrived');
  }

  private start(start: string, variant: string = 'campaign'): BrawlSceneRun {
    Navigator.next_options.has_seed = true;
    Navigator.next_options.setup.start = start;
    Navigator.next_options.setup.variant = variant;
    return new BrawlSceneRun(this.open_scene('res://scenes/beatem_up/code_city_brawl.tscn') as BrawlGame, this.devices);
  }

  /** Lets the other thread finish, with the rules standing still. */
  private async settle(run: BrawlSceneRun): Promise<void> {
    const loader = run.game.art.loader;
    while (loader.loading !== '') {
      OS.delay_msec(2);
      await this.frames();
      loader.poll();
    }
  }

  /** The actors whose textures are in memory. */
  private actors(): string[] {
    const folder = `${_ArtLoading.PACK}/actors`;
    const names: string[] = [];
    for (const file of DirAccess.get_files_at(folder)) {
      if (file.endsWith('.png') && ResourceLoader.has_cached(folder.path_join(file))) names.push(file.get_basename());
    }
    return names;
  }

  /** The first district's rooms whose pictures are in memory. */
  private rooms(): int[] {
    return [1, 2, 3].filter((room) =>
      ResourceLoader.has_cached(`${_ArtLoading.PACK}/districts/cli_ide_room_${room}.webp`),
    );
  }
}
