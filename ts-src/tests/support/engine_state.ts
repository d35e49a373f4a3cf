import { TestFiles } from './files';

interface SavedProperty {
  owner: GodotObject;
  name: string;
  value: unknown;
}

/** Records the engine's state at start-up, and restores it before each suite of a group. */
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

  /** Switches to a new folder instead of emptying the old one, so that a player's saves can never be deleted. */
  private move_user_folder(): void {
    ProjectSettings.set_setting('application/config/use_custom_user_dir', true);
    ProjectSettings.set_setting('application/config/custom_user_dir_name', `hoppy_suites/${randi()}`);
    DirAccess.make_dir_recursive_absolute(OS.get_user_data_dir());
  }

  /**
   * Only a reload reruns a script's static initialisers. Godot refuses a reload while instances exist, and static
   * fields may hold some, so the fields are cleared first.
   */
  private reset_static_fields(): void {
    const cleared: GDScript[] = [];
    for (const path of this.script_paths) {
      const script = ResourceLoader.get_cached_ref(path);
      if (script instanceof GDScript && this.clear_static_fields(script)) cleared.push(script);
    }
    for (const script of cleared) script.reload();
  }

  /** Returns whether the script has static fields. A field in capitals is a constant table, and is left alone. */
  private clear_static_fields(script: GDScript): boolean {
    let has_fields: boolean = false;
    for (const property of script.get_property_list()) {
      const name: string = property.get('name') as string;
      const is_static = ((property.get('usage') as int) & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) !== 0;
      if (!is_static || name === name.to_upper()) continue;
      has_fields = true;
      const value: unknown = script.get(name);
      // An empty slice keeps the element type, which a typed field requires.
      if (gd.typeof(value) === Variant.Type.TYPE_ARRAY) script.set(name, (value as unknown[]).slice(0, 0));
      else script.set(name, type_convert(null, property.get('type') as int));
    }
    return has_fields;
  }
}
