import { BenchProbe } from './probe';

/** From the engine's start to the first drawn frame of the hub, or of nothing in a project with no main scene. */
export class _BenchLaunch extends BenchProbe {
  async measure(): Promise<Record<string, float>> {
    const main_scene: string = ProjectSettings.get_setting('application/run/main_scene') as string;
    if (main_scene !== '') this.add_main_scene(main_scene);
    await RenderingServer.frame_post_draw;
    while (main_scene !== '' && !this.is_in_hub()) await RenderingServer.frame_post_draw;
    return { milliseconds: Time.get_ticks_usec() / 1000.0, megabytes: this.peak_megabytes() };
  }

  /** As the engine does when no `--script` is given. */
  private add_main_scene(path: string): void {
    const scene = load<PackedScene>(path).instantiate();
    this.root.add_child(scene);
    this.current_scene = scene;
  }

  private is_in_hub(): boolean {
    return this.current_scene !== null && this.current_scene.scene_file_path.endsWith('/hub.tscn');
  }
}
