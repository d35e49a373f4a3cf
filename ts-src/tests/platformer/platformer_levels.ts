import { Buttons } from '../../core/buttons';
import { PlatformerGame } from '../../modes/platformer/game';
import { PlatformerLevelLoader } from '../../modes/platformer/view/levels/level_loader';
import { RefusalScreen } from '../../shell/menus/refusal_screen';
import { TestSuite } from '../support/suite';

/** What a maker does in the editor: change a level, save it, and run that scene. Nothing is built in between. */
export class _PlatformerLevels extends TestSuite {
  private static readonly FIRST_LEVEL: string = 'res://scenes/platformer/levels/1_clover_meadow.tscn';
  private static readonly FIRST_LEVEL_COLUMNS: int = 271;

  /** Keeps the scenes loaded between cases, because loading their art takes longer than any case. */
  private original: PackedScene = load<PackedScene>(_PlatformerLevels.FIRST_LEVEL);
  private game_scene: PackedScene | null = null;
  private scratch: DirAccess = DirAccess.create_temp('hoppy levels')!;

  async test_a_tile_that_is_moved_stops_him_where_it_now_is(): Promise<void> {
    const level = this.original.instantiate()!;
    const tiles: TileMapLayer = level.get_node('Tiles') as TileMapLayer;
    tiles.set_cell(Vector2i(6, 8), 0, tiles.get_cell_atlas_coords(Vector2i(0, 9)));
    tiles.erase_cell(Vector2i(0, 9));
    const game = await this.run_scene(level, 'moved.tscn');
    for (const _tick of range(90)) game.world!.step([Buttons.RIGHT]);
    this.equal(game.world!.course.hero.x, 6 * 64 - 18.0, 'his place');
    this.check(game.world!.levels.length === 1 && !game.is_earning(), 'it is played alone, and earns nothing');
  }

  async test_a_group_is_all_that_a_node_needs(): Promise<void> {
    const expected: Record<string, string> = {
      enemy: 'hurt',
      hazard: 'hurt',
      pit: 'pit',
      checkpoint: 'checkpoint',
      goal: 'goal',
    };
    for (const group of ['enemy', 'hazard', 'pit', 'checkpoint', 'goal', 'platform']) {
      const level = this.original.instantiate()!;
      const node = new Marker2D();
      node.position = group === 'pit' || group === 'platform' ? Vector2(260.0, 500.0) : Vector2(400.0, 576.0);
      level.add_child(node);
      node.owner = level;
      node.add_to_group(group, true);
      const world = (await this.run_scene(level, `${group}.tscn`)).world!;
      for (const _tick of range(45)) world.step([group === 'platform' ? Buttons.JUMP : Buttons.RIGHT]);
      const types: string[] = [];
      for (const event of world.take_events()) types.push(event.type);
      if (group === 'platform') this.equal(world.course.hero.y, 500.0, 'the height that he stands at');
      else this.check(types.includes(expected[group]), `a node in ${group} raises ${expected[group]}`);
    }
  }

  async test_a_level_with_no_start_or_no_goal_is_refused_by_name(): Promise<void> {
    for (const group of ['start', 'goal']) {
      const level = this.original.instantiate()!;
      level.get_node(`Flags/${group.capitalize()}`)!.free();
      const game = await this.run_scene(level, `without_${group}.tscn`);
      const refusal: RefusalScreen = game.get_node('Refusal') as RefusalScreen;
      this.check(game.world === null && refusal.visible, 'the refusal is up, and nothing plays');
      const cause: string = `without_${group}.tscn has no ${group}. Add a node to the group "${group}".`;
      this.equal(refusal.causes.text, cause, 'the cause');
    }
  }

  async test_escape_and_back_each_lead_from_a_refusal_to_the_menu(): Promise<void> {
    for (const is_key of [true, false]) {
      const level = this.original.instantiate()!;
      level.get_node('Flags/Goal')!.free();
      await this.run_scene(level, 'refused.tscn');
      if (is_key) await this.tap_key(Key.KEY_ESCAPE);
      else this.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST);
      await this.frames(2);
      this.equal(String(this.current_scene!.name), 'PlatformerMenu', is_key ? 'after Escape' : 'after Back');
    }
  }

  test_a_level_ten_times_as_long_takes_at_most_eleven_times_the_memory(): void {
    const bytes: float[] = [];
    for (const copies of [1, 10]) {
      const path = this.save(this.repeated(copies), `times_${copies}.tscn`);
      const before = OS.get_static_memory_usage();
      const started_usec = Time.get_ticks_usec();
      const loader = new PlatformerLevelLoader([path]);
      const load_ms = roundi((Time.get_ticks_usec() - started_usec) / 1000);
      bytes.push(float(OS.get_static_memory_usage() - before));
      print(`${loader.levels[0].tiles.columns} columns: ${load_ms} ms, ${roundi(bytes.back() / 1000)} kB`);
      loader.free_scenes();
    }
    this.check(
      bytes[1] > 5.0 * bytes[0] && bytes[1] <= 11.0 * bytes[0],
      `it takes ${roundi(bytes[1] / bytes[0])} times`,
    );
  }

  private repeated(copies: int): Node {
    const level = this.original.instantiate()!;
    for (const copy of range(1, copies)) {
      const stretch = this.original.instantiate()!;
      const columns = copy * _PlatformerLevels.FIRST_LEVEL_COLUMNS;
      stretch.get_node('Flags/Start')!.free();
      for (const part of stretch.get_children()) {
        const target: Node = level.get_node(str(part.name))!;
        if (part instanceof TileMapLayer) this.copy_tiles(part, target as TileMapLayer, columns);
        else if (!['Backdrop', 'Signs'].includes(str(part.name))) this.move_nodes(part, target, columns);
      }
      stretch.free();
    }
    return level;
  }

  private copy_tiles(source: TileMapLayer, target: TileMapLayer, columns: int): void {
    for (const cell of source.get_used_cells()) {
      target.set_cell(
        Vector2i(cell.x + columns, cell.y),
        source.get_cell_source_id(cell),
        source.get_cell_atlas_coords(cell),
      );
    }
  }

  private move_nodes(source: Node, target: Node, columns: int): void {
    for (const child of source.get_children()) {
      const node: Node2D = child as Node2D;
      node.owner = null;
      node.name = `${str(node.name)}_${columns}`;
      node.reparent(target, false);
      node.owner = target.owner;
      node.translate(Vector2(columns * 64.0, 0.0));
    }
  }

  private save(level: Node, file: string): string {
    const path = this.scratch.get_current_dir().path_join(file);
    const packed = new PackedScene();
    packed.pack(level);
    level.free();
    this.equal(ResourceSaver.save(packed, path), Error.OK, 'saving the scene');
    return path;
  }

  private async run_scene(level: Node, file: string): Promise<PlatformerGame> {
    if (this.game_scene === null) this.game_scene = load<PackedScene>('res://scenes/platformer/platformer.tscn');
    this.change_scene_to_file(this.save(level, file));
    await this.frames();
    while (!(this.current_scene instanceof PlatformerGame)) await this.frames();
    return this.current_scene as PlatformerGame;
  }
}
