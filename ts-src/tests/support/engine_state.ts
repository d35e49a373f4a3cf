import { TestFiles } from './files';

interface SavedProperty {
  owner: GodotObject;
  name: string;
  value: unknown;
}

/** Notes how the engine stands at its start, and puts that back before each suite of a group. */
export class TestEngineState extends RefCounted {
  private properties: SavedProperty[] = [];
  private buses: AudioBusLayout = AudioServer.generate_bus_layout()!;
  private locale: string = TranslationServer.get_locale();
  private script_paths: string[] = TestFiles.find('res://', ['gd']);

  constructor(tree: SceneTree) {
    super();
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
    for (const path of this.script_paths) {
      if (ResourceLoader.has_cached(path)) this.reset_static_fields(load<GDScript>(path));
    }
  }

  private save(owner: GodotObject): void {
    for (const property of owner.get_property_list()) {
      const name: string = property.get('name') as string;
      if (name !== 'script') this.properties.append({ owner, name, value: owner.get(name) });
    }
  }

  /** A new folder in place of an emptied one, so that no player's saves can ever be deleted. */
  private move_user_folder(): void {
    ProjectSettings.set_setting('application/config/use_custom_user_dir', true);
    ProjectSettings.set_setting('application/config/custom_user_dir_name', `hoppy_suites/${randi()}`);
    DirAccess.make_dir_recursive_absolute(OS.get_user_data_dir());
  }

  /** Only compiling a script again runs its static initialisers. A field in capitals is a constant table. */
  private reset_static_fields(script: GDScript): void {
    for (const property of script.get_property_list()) {
      const name: string = property.get('name') as string;
      const is_static = ((property.get('usage') as int) & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) !== 0;
      if (!is_static || name === name.to_upper()) continue;
      script.reload();
      return;
    }
  }
}
