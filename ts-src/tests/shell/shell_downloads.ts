import { LaunchOptions } from '../../core/launch/launch_options';
import { Replay } from '../../core/replay/replay';
import { IdleDemo } from '../../shell/app/idle_demo';
import { Manifests } from '../../shell/files/manifests';
import { DownloadScreen } from '../../shell/menus/download_screen';
import { Navigator } from '../../shell/navigator';
import { TestSuite } from '../support/suite';
import { FakeSite } from './support/fake_site';

/** Games whose packs are on a site. An installed pack stays in the engine, so this suite runs alone. */
export class _ShellDownloads extends TestSuite {
  private site: FakeSite | null = null;

  async before_each(): Promise<void> {
    this.require_own_engine();
    this.site = new FakeSite();
    this.root.add_child(this.site);
    Navigator.next_options = new LaunchOptions();
    Navigator.last_route = 'runner';
    Navigator.open_hub();
    await this.scene_changed;
  }

  async test_a_cabinet_downloads_its_own_packs_once_in_one_texture_format(): Promise<void> {
    const site = this.site!;
    const wanted = [site.add_pack(['runner', 'platformer']), site.add_pack(['runner'], 's3tc')];
    site.add_pack(['runner'], 'etc2');
    site.add_pack(['platformer']);
    for (const _visit of range(2)) {
      await this.tap_key(Key.KEY_ENTER);
      await this.until_scene(this.menu_of('runner'));
      await this.tap_key(Key.KEY_ESCAPE);
      await this.until_scene(Navigator.HUB_PATH);
    }
    this.equal(site.requests, wanted, 'the requests');
    this.check(FileAccess.file_exists(`res://${wanted[1]}.txt`), "the pack's file is in the project");
  }

  async test_each_kind_of_failure_can_be_tried_again_past_the_cache(): Promise<void> {
    const pack = this.site!.add_pack(['runner']);
    this.site!.faults = ['cut', 'wrong', 'gone'];
    for (const cause of ['failed', 'failed', 'Reload the page']) {
      await this.tap_key(Key.KEY_ENTER);
      const screen = await this.until_download();
      while (!screen.retry_button.visible) await this.frames();
      this.check(screen.status.text.includes(cause), `it says "${cause}"`);
      this.check(!FileAccess.file_exists(`res://${pack}.txt`), 'nothing is installed');
    }
    await this.tap_key(Key.KEY_ENTER);
    await this.until_scene(this.menu_of('runner'));
    this.equal(new Set(this.site!.requests).size, 4, 'different addresses');
  }

  async test_the_bar_shows_what_has_arrived_and_cancel_returns_to_the_hub(): Promise<void> {
    this.site!.add_pack(['runner']);
    this.site!.faults = ['stall'];
    await this.tap_key(Key.KEY_ENTER);
    const screen = await this.until_download();
    while (screen.bar.value === 0.0) await this.frames();
    this.near(screen.bar.ratio, 0.5, 0.01, 'the bar');
    await this.tap_key(Key.KEY_ENTER);
    await this.until_scene(Navigator.HUB_PATH);
  }

  async test_a_shared_menu_needs_no_campaign_and_a_cancelled_replay_is_forgotten(): Promise<void> {
    const site = this.site!;
    const shared = site.add_pack(['code_city_brawl', 'heroes_vs_villains']);
    site.add_pack(['code_city_brawl']);
    Navigator.open_menu('code_city_brawl');
    await this.until_scene(this.menu_of('code_city_brawl'));
    this.equal(site.requests, [shared], "the menu's requests");
    site.faults = ['stall'];
    const replay = new Replay();
    replay.setup.mode = 'code_city_brawl';
    Navigator.watch(replay);
    await this.until_download();
    await this.tap_key(Key.KEY_ESCAPE);
    await this.until_scene(this.menu_of('code_city_brawl'));
    this.check(Navigator.next_options.replay === null, 'the next run is no replay');
  }

  async test_the_idle_demo_plays_only_what_is_there(): Promise<void> {
    const routes = Manifests.load_routes();
    this.site!.add_pack(routes.playable_ids().filter((id) => id !== 'runner'));
    const demo: IdleDemo = load<PackedScene>(IdleDemo.SCENE_PATH).instantiate() as IdleDemo;
    this.root.add_child(demo);
    demo.pass_time(30.0);
    await this.until_scene(routes.named('runner')!.scene_path);
    this.equal(this.site!.requests.length, 0, 'the requests');
  }

  private menu_of(route: string): string {
    return Manifests.load_routes().named(route)!.menu_path;
  }

  private async until_scene(path: string): Promise<void> {
    while (this.current_scene === null || this.current_scene.scene_file_path !== path) await this.frames();
  }

  private async until_download(): Promise<DownloadScreen> {
    while (!(this.current_scene instanceof DownloadScreen)) await this.frames();
    return this.current_scene as DownloadScreen;
  }
}
