import { TestFiles } from './files';

interface SavedProperty {
  owner: GodotObject;
  name: string;
  value: unknown;
}

/** Notes how the engine stands at its start, and puts that back before each suite of a group. */
export class TestEngineState {
  private properties: SavedProperty[] = [];
  private buses: AudioBusLayout = AudioServer.generate_bus_layout()!;
  private locale: string = TranslationServer.get_locale();
  private script_paths: string[] = TestFiles.find('res://', ['gd']);

  constructor(tree: SceneTree) {
    for (const owner of [Engine, Input, OS, tree, tree.root, ThemeDB.get_project_theme()]) {
      if (owner !== null) this.save(owner as GodotObject);
    }
  }

  reset(): void {
    for (const saved of this.properties) {
      if (saved.owner.get(saved.name) !== saved.value) saved.owner.set(saved.name, saved.value);
    }
    InputMap.load_from_project_settings();
    AudioServer.set_bus_layout(this.buses);
    TranslationServer.set_locale(this.locale);
    this.move_user_folder();
    this.reset_static_fields();
  }

  private save(owner: GodotObject): void {
    for (const property of owner.get_property_list()) {
      const name: string = property.get('name') as string;
      if (name !== 'script') this.properties.push({ owner, name, value: owner.get(name) });
    }
  }

  /** A new folder in place of an emptied one, so that no player's saves can ever be deleted. */
  private move_user_folder(): void {
    ProjectSettings.set_setting('application/config/use_custom_user_dir', true);
    ProjectSettings.set_setting('application/config/custom_user_dir_name', `hoppy_suites/${randi()}`);
    DirAccess.make_dir_recursive_absolute(OS.get_user_data_dir());
  }

  /** Only compiling a script again runs its static initialisers, and Godot refuses that while it has instances. */
  private reset_static_fields(): void {
    const emptied: GDScript[] = [];
    for (const path of this.script_paths) {
      const script = ResourceLoader.get_cached_ref(path);
      if (script instanceof GDScript && this.empty_static_fields(script)) emptied.push(script);
    }
    for (const script of emptied) script.reload();
  }

  /** Gives whether there were any. A field in capitals is a constant table, and stays. */
  private empty_static_fields(script: GDScript): boolean {
    let has_fields: boolean = false;
    for (const property of script.get_property_list()) {
      const name: string = property.get('name') as string;
      const is_static = ((property.get('usage') as int) & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) !== 0;
      if (!is_static || name === name.to_upper()) continue;
      has_fields = true;
      const value: unknown = script.get(name);
      // A slice keeps the element type, without which the field would refuse it.
      if (gd.typeof(value) === Variant.Type.TYPE_ARRAY) script.set(name, (value as unknown[]).slice(0, 0));
      else script.set(name, type_convert(null, property.get('type') as int));
    }
    return has_fields;
  }
}
