import { HubPreloader } from './hub_preloader';

/**
 * The first scene. Godot compiles every class that a script names before it runs any of it, so this one names almost
 * none: the hub's pictures then load on another thread while the rest compiles.
 */
export class _ArcadeBoot extends Node {
  private static readonly MAIN_PATH: string = 'res://shell/app/main.gd';
  private static readonly ARGUMENTS_MAIN_PATH: string = 'res://shell/app/arguments_main.gd';

  _ready(): void {
    const has_arguments = !OS.get_cmdline_user_args().is_empty();
    // The headless renderer cannot make textures on two threads at once.
    const can_preload = OS.has_feature('threads') && DisplayServer.get_name() !== 'headless';
    if (can_preload && !has_arguments) this.get_tree().root.add_child.call_deferred(new HubPreloader());
    const main = load<GDScript>(has_arguments ? _ArcadeBoot.ARGUMENTS_MAIN_PATH : _ArcadeBoot.MAIN_PATH);
    this.add_child(main.call('new') as Node);
  }
}
