import { Hub } from '../../shell/hub/hub';
import { Navigator } from '../../shell/navigator';
import { Platform } from '../../shell/platform';
import { FakePlatform } from '../support/fake_platform';
import { TestSuite } from '../support/suite';

/** A hub with more games than the hall has room for. */
export class _ShellAisle extends TestSuite {
  private static readonly GAMES: int = 9;

  private scratch: DirAccess | null = DirAccess.create_temp('hoppy aisle');

  before_each(): void {
    FakePlatform.use().manifests = this.scratch!.get_current_dir();
    for (const index of range(_ShellAisle.GAMES)) {
      const fields = `"id": "game_${index}", "title": "Moonlit Marathon ${index}", "status": "concept"`;
      FileAccess.open(FakePlatform.use().manifests.path_join(`${index}.json`), FileAccess.WRITE)!.store_string(
        `{${fields}}`,
      );
    }
  }

  after_each(): void {
    FakePlatform.use().manifests = new Platform().manifests_folder();
    Navigator.last_route = '';
  }

  async test_the_hub_reopens_with_the_last_game_in_sight_and_the_keys_wrap_round(): Promise<void> {
    const hub = await this.hub_after('game_8');
    this.check_in_sight(hub, 8);
    await this.tap_key(Key.KEY_RIGHT);
    await this.ticks(50);
    this.check_in_sight(hub, 0);
  }

  async test_an_arrow_shows_where_there_is_more_and_a_click_on_it_leads_there(): Promise<void> {
    const hub = await this.hub_after('game_0');
    const earlier: Button = hub.get_node('Earlier') as Button;
    const later: Button = hub.get_node('Later') as Button;
    this.equal([earlier.visible, later.visible], [false, true], 'the arrows at the start of the row');
    this.devices.click(later.get_global_rect().get_center());
    await this.ticks(15);
    this.check_in_sight(hub, 4);
    this.equal([earlier.visible, later.visible], [true, true], 'the arrows in the middle');
  }

  private async hub_after(route: string): Promise<Hub> {
    Navigator.last_route = route;
    const hub: Hub = this.open_scene(Navigator.HUB_PATH) as Hub;
    await this.frames(2);
    return hub;
  }

  private check_in_sight(hub: Hub, index: int): void {
    const area = hub.cabinets[index].get_global_rect();
    this.check(hub.cabinets[index].has_focus(), `cabinet ${index} has the focus`);
    this.check(area.position.x >= 188.0 && area.end.x <= 1092.0, `cabinet ${index} is clear of both ends`);
  }
}
