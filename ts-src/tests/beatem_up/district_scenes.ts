import { BrawlBots } from '../../modes/beatem_up/bot/bots';
import { BrawlGame } from '../../modes/beatem_up/game';
import { BrawlPropNode } from '../../modes/beatem_up/view/districts/prop_node';
import { BrawlRoomNode } from '../../modes/beatem_up/view/districts/room_node';
import { BrawlSpawnNode } from '../../modes/beatem_up/view/districts/spawn_node';
import { BrawlTrial } from '../../modes/beatem_up/view/districts/trial';
import { BrawlWaveNode } from '../../modes/beatem_up/view/districts/wave_node';
import { RefusalScreen } from '../../shell/menus/refusal_screen';
import { BrawlSceneRun } from '../brawl_support/scene_run';
import { BrawlSuite } from '../brawl_support/suite';

/** What a maker does in the editor: change a district, save it, and run it. Nothing is built in between. */
export class _DistrictScenes extends BrawlSuite {
  private static readonly PATH: string = 'res://scenes/beatem_up/districts/cli_ide.tscn';
  private static readonly BACKDROP: string = 'res://Assets/shell/brawl_poster.webp';

  /** While this is held, it is loaded in the file's place. */
  private saved: PackedScene | null = null;

  after_each(): void {
    super.after_each();
    this.saved = null;
  }

  async test_running_a_district_plays_it_and_earns_nothing(): Promise<void> {
    const district = load<PackedScene>(_DistrictScenes.PATH.replaceAll('cli_ide', 'security')).instantiate()!;
    const game: BrawlGame = (await this.run(district)) as BrawlGame;
    this.equal([game.route, game.world.encounter.district_index], ['code_city_brawl', 1], 'the district');
    this.check(!game.is_earning(), 'it earns nothing');
  }

  async test_it_is_played_from_the_room_that_holds_the_selected_node(): Promise<void> {
    const district = load<PackedScene>(_DistrictScenes.PATH).instantiate()!;
    BrawlTrial.start(district, PackedStringArray(['--selected=Room2%2FWave1']));
    district.free();
    await this.frames(2);
    const world = (this.current_scene as BrawlGame).world;
    this.equal(
      [world.encounter.room_index, world.flow.is_fighting()],
      [1, true],
      'the room, and whether its fight is on',
    );
  }

  test_a_room_past_the_painted_street_is_played_with_scenery_behind_it(): void {
    const district = this.open_district();
    const room = this.add_room(district);
    room.width = 2400;
    const prop = new BrawlPropNode();
    prop.prop = 'crate';
    prop.position = Vector2(800.0, 525.0);
    this.adopt(district, room, prop);
    this.save(district);
    const run = this.scene('1-4');
    const { encounter, terrain } = run.world;
    this.equal([encounter.left(), encounter.right()], [3600.0, 5100.0], 'its walls');
    this.equal([terrain.props.at(-1)!.x, terrain.props.at(-1)!.y], [4100.0, 40.0], "the crate's place");
    const scenery = run.game.stage.district!.get_node('Scenery')!;
    this.equal(scenery.get_node('Street')!.get('repeat_size'), Vector2(5760.0, 0.0), "the street's repeat");
    this.check((scenery.get_node('Street/Room1') as Sprite2D).texture !== null, 'the first picture is kept');
    const rate = (scenery.get_node('Middle') as Parallax2D).scroll_scale.x;
    this.near(rate * (8160.0 - 1280.0), 0.5 * (5760.0 - 1280.0), 0.01, 'how far the towers scroll in all');
    this.check(run.game.hud.minimap.tile_place(9).end.x <= 199.01, "the map's ten tiles fit");
    this.play_to_boss(run);
  }

  test_a_backdrop_covers_its_room(): void {
    const district = this.open_district();
    const room: BrawlRoomNode = district.get_node('Room2') as BrawlRoomNode;
    room.backdrop = _DistrictScenes.BACKDROP;
    (district.get_node('Room1') as BrawlRoomNode).width = 1600;
    this.save(district);
    const sprite: Sprite2D = this.scene('1-2').game.stage.district!.get_node('Room2/RoomBackdrop') as Sprite2D;
    const area = Rect2(sprite.global_position, gd.ops.mul(sprite.region_rect.size, sprite.scale));
    this.equal(
      [area.position.round(), area.size.round()],
      [Vector2(1600.0, -32.0), Vector2(1920.0, 784.0)],
      'its area',
    );
  }

  async test_a_mistake_is_refused_by_name(): Promise<void> {
    const district = this.open_district();
    (this.add_room(district).get_node('Wave/Spawn') as BrawlSpawnNode).enemy = 'goblin';
    this.save(district);
    const cause = 'cli_ide.tscn, Room4/Wave/Spawn: The campaign has no "goblin". Choose its enemy from the list.';
    this.equal(this.refusal_in(await this.run(this.saved!.instantiate()!)), cause, 'the cause');
    await this.tap_key(Key.KEY_ESCAPE);
    await this.frames(2);
    this.check_in_menu();
  }

  async test_a_district_that_no_campaign_has_is_refused(): Promise<void> {
    const district = this.open_district();
    district.scene_file_path = 'res://scenes/beatem_up/districts/docks.tscn';
    this.check(this.refusal_in(await this.run(district)).includes('build.districts'), 'it says where to list it');
  }

  private open_district(): Node {
    // The editor holds the scenery itself, and saves it as a placeholder.
    const district = load<PackedScene>(_DistrictScenes.PATH).instantiate()!;
    const placeholder: InstancePlaceholder = district.get_node('Scenery') as InstancePlaceholder;
    const scenery = new Node2D();
    scenery.name = 'Scenery';
    scenery.scene_file_path = placeholder.get_instance_path();
    scenery.set_scene_instance_load_placeholder(true);
    placeholder.free();
    this.adopt(district, district, scenery);
    return district;
  }

  private add_room(district: Node): BrawlRoomNode {
    const [room, wave, spawn] = [new BrawlRoomNode(), new BrawlWaveNode(), new BrawlSpawnNode()] as const;
    [room.name, wave.name, spawn.name] = ['Room4', 'Wave', 'Spawn'];
    room.title = 'The Extension';
    spawn.enemy = 'cve_crawler';
    spawn.is_placed = true;
    spawn.position = Vector2(900.0, 650.0);
    this.adopt(district, district, room);
    this.adopt(district, room, wave);
    this.adopt(district, wave, spawn);
    return room;
  }

  private adopt(district: Node, parent: Node, child: Node): void {
    parent.add_child(child);
    child.owner = district;
  }

  private save(district: Node): void {
    this.saved = new PackedScene();
    this.saved.pack(district);
    this.saved.take_over_path(_DistrictScenes.PATH);
    district.free();
  }

  /** As Run Current Scene does. */
  private async run(district: Node): Promise<Node> {
    this.root.add_child(district);
    this.current_scene = district;
    await this.frames(2);
    return this.current_scene!;
  }

  private refusal_in(scene: Node): string {
    return (scene.get_node('Refusal') as RefusalScreen).causes.text;
  }

  private play_to_boss(run: BrawlSceneRun): void {
    const bot = BrawlBots.make(run.world, 'expert', 0, 1);
    for (let tick = 0; tick < 2000 && run.world.crowd.boss === null; tick++) run.step(bot.next_frame());
    this.check(run.world.crowd.boss !== null, "the boss comes after the new room's wave");
  }
}
