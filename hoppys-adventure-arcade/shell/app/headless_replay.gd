# Generated from ts-src/shell/app/headless_replay.ts. Edit that file, not this one. [937b0d64]

## Godot's side of `npm run replay`: takes the game arguments, and steps the rules with no scene, at full speed.
extends SceneTree
class_name HeadlessReplay

func _initialize() -> void:
	var routes: Routes = Manifests.load_routes()
	var parsed: GameArguments = CommandLine.read(OS.get_cmdline_user_args(), routes)
	var options: LaunchOptions = parsed.options
	var manifest: ModeManifest = routes.named(options.setup.mode)
	if parsed.problem == "" and options.replay != null and manifest != null:
		self.quit(0 if self.play(options, options.replay, manifest) else 1)
		return
	printerr("--replay: is needed, as in --replay=FILE" if parsed.problem == "" else parsed.problem)
	self.quit(CommandLine.BAD_ARGUMENT_EXIT_CODE)

func play(options: LaunchOptions, replay: Replay, manifest: ModeManifest) -> bool:
	var run: RecordedRun = RecordedRun.new(Manifests.start_rules(manifest, options.setup), options.setup)
	run.play_back(replay)
	var files: RunFiles = RunFiles.new(run, options)
	while not run.is_over():
		files.write_tick(run.step(run.bot_frames()))
	return files.close()
