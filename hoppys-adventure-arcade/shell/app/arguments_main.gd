# Generated from ts-src/shell/app/arguments_main.ts. Edit that file, not this one. [9de27866]

## Starts the arcade as the game arguments say. A launch without any never compiles their parser.
extends ArcadeMain

func launch() -> void:
	var parsed: GameArguments = CommandLine.read(OS.get_cmdline_user_args(), Manifests.load_routes())
	if parsed.problem != "":
		printerr(parsed.problem)
		self.get_tree().quit(CommandLine.BAD_ARGUMENT_EXIT_CODE)
	elif parsed.wants_help:
		print("Game arguments, after \"--\":\n  " + "\n  ".join(GameArguments.USAGE))
		self.get_tree().quit()
	else:
		self.open(parsed.options)
