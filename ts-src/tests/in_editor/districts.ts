import { DistrictToolbar } from '../../editor/districts/toolbar';
import { BrawlPartNode } from '../../modes/beatem_up/view/districts/part_node';
import { BrawlSpawnNode } from '../../modes/beatem_up/view/districts/spawn_node';
import { EditorSuite } from '../editor_support/editor_suite';

const DISTRICT: string = 'res://scenes/beatem_up/districts/cli_ide.tscn';

/** A district in the real editor. `tests/editor/districts.slow.test.ts` then plays what the last case saves. */
@tool
export class _Districts extends EditorSuite {
  async test_every_district_opens_with_its_art_and_no_warning(): Promise<void> {
    for (const file of ResourceLoader.list_directory(DISTRICT.get_base_dir())) {
      const district = await this.edit_scene(DISTRICT.get_base_dir().path_join(file));
      await this.frames(2);
      for (const node of [district, ...district.find_children('*', 'BrawlPartNode')]) {
        const name = `${file} ${district.get_path_to(node)}`;
        this.equal((node as BrawlPartNode).warnings, [], `the warnings of ${name}`);
        if (node === district || node instanceof BrawlSpawnNode || (node as BrawlPartNode).has_place()) {
          this.check(this.picture_of(node) !== null, `${name} is drawn`);
        }
      }
    }
  }

  async test_the_inspector_lists_the_rows_of_the_open_campaign(): Promise<void> {
    const district = await this.open_district();
    this.check(this.choices_of(district, 'music').includes('code_city_git_hq'), 'the tracks');
    this.check(this.choices_of(district.get_node('Room1/Kiosk')!, 'drop').includes('debug_stick'), 'the drops');
    this.check(
      this.choices_of(district.get_node('Room1/Wave1/CliGremlin')!, 'enemy').includes('cve_crawler'),
      'the foes',
    );
    const other = await this.edit_scene(DISTRICT.replaceAll('cli_ide', 'sunnyside'));
    await this.frames(2);
    const bosses = this.choices_of(other, 'boss');
    this.check(bosses.includes('boiler_belle') && !bosses.includes('zero_day'), "the other campaign's bosses");
  }

  async test_a_mistake_is_a_warning_on_its_node_until_it_is_undone(): Promise<void> {
    const district = await this.open_district();
    const kiosk: BrawlPartNode = district.get_node('Room1/Kiosk') as BrawlPartNode;
    await this.change(kiosk, 'position', Vector2(100.0, 300.0));
    this.equal(
      kiosk._get_configuration_warnings().get(0),
      'It is off the street: y must be from 490 to 700.',
      'the warning',
    );
    await this.undo();
    this.equal(kiosk.warnings, [], 'the warnings, once it is back');
  }

  async test_dragging_a_spawn_onto_the_street_places_it(): Promise<void> {
    const district = await this.open_district();
    const spawn: BrawlSpawnNode = district.get_node('Room1/Wave1/CliGremlin') as BrawlSpawnNode;
    const slot = spawn.position;
    await this.change(spawn, 'position', Vector2(900.0, 600.0));
    this.equal([spawn.is_placed, spawn.position], [true, Vector2(900.0, 600.0)], 'after the drag');
    await this.undo();
    this.equal([spawn.is_placed, spawn.position], [false, slot], 'after undoing the drag');
    await this.change(spawn, 'is_placed', true);
    this.equal([spawn.is_placed, spawn.position.y, spawn.warnings], [true, 595.0, []], 'after ticking the box');
    await this.undo();
    this.equal([spawn.is_placed, spawn.position], [false, slot], 'after undoing the tick');
  }

  async test_a_wider_room_moves_the_next_along(): Promise<void> {
    const district = await this.open_district();
    await this.change(district.get_node('Room1')!, 'width', 2500);
    this.equal((district.get_node('Room2') as Node2D).position, Vector2(2500.0, 0.0), "the second room's place");
    await this.undo();
  }

  async test_a_scene_that_is_run_is_told_the_selected_node(): Promise<void> {
    const district = await this.open_district();
    this.select(district.get_node('Room2/Wave1')!);
    const plugins = this.root.find_children('*', 'EditorPlugin', true, false);
    const plugin = plugins.find((each) => each.has_method('open_district'))!;
    const args = plugin.call('_run_scene', DISTRICT, PackedStringArray());
    this.equal(args, PackedStringArray(['--selected=Room2%2FWave1']), 'the arguments');
  }

  async test_the_toolbar_adds_a_room_that_can_be_undone_and_saved(): Promise<void> {
    const district = await this.open_district();
    this.select(district.get_node('Room3')!);
    for (const button of ['Room', 'Wave', 'Enemy', 'Wave', 'Prop', 'Pickup', 'Hazard'])
      await this.click_toolbar(button);
    await this.undo();
    await this.undo();
    const added = district.get_node('Room4')!.find_children('*', 'BrawlPartNode');
    const names = added.map((node): string => str(node.name));
    this.equal(names, ['Wave1', 'Spawn', 'Spawn2', 'Wave2', 'Spawn', 'Prop'], 'what was added');
    await this.press_shortcut(Key.KEY_S);
    const text = FileAccess.get_file_as_string(DISTRICT);
    this.check(text.includes('parent="Room4/Wave2"') && text.includes('instance_placeholder='), 'it is saved');
    this.check(!text.includes('Sprite2D') && !text.includes('res://Assets/'), 'no preview is saved');
  }

  private async open_district(): Promise<Node> {
    const district = await this.edit_scene(DISTRICT);
    await this.frames(2);
    return district;
  }

  private picture_of(part: Node): Texture2D | null {
    for (const child of part.get_children(true)) if (child instanceof Sprite2D) return child.texture;
    return null;
  }

  private choices_of(node: Node, property: string): string[] {
    const found = node.get_property_list().find((each) => each.get('name') === property)!;
    return str(found.get('hint_string')).split(',');
  }

  private select(node: Node): void {
    EditorInterface.get_selection()!.clear();
    EditorInterface.get_selection()!.add_node(node);
  }

  /** As the Inspector or a drag does. */
  private async change(node: Node, property: string, value: unknown): Promise<void> {
    const history = EditorInterface.get_editor_undo_redo()!;
    history.create_action('Change', UndoRedo.MERGE_DISABLE);
    history.add_do_property(node, property, value);
    history.add_undo_property(node, property, node.get(property));
    history.commit_action();
    await this.frames(2);
  }

  private async undo(): Promise<void> {
    await this.press_shortcut(Key.KEY_Z);
    await this.frames(2);
  }

  private async click_toolbar(button: string): Promise<void> {
    const toolbar = this.root
      .find_children('*', 'HBoxContainer', true, false)
      .find((bar) => bar instanceof DistrictToolbar);
    await this.click_on(toolbar!, button);
    await this.frames(2);
  }
}
