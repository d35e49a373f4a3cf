# Generated from ts-src/shell/app/lifeline.ts. Edit that file, not this one. [1bc8b465]

## Quits in order when the launcher (`npm start` or `hoppys-arcade`) closes its loopback connection: on Ctrl+C, or by
## dying. A script cannot handle a signal, so the launcher takes them in the game's place. Nothing is ever sent.
extends Node
class_name Lifeline

# NO_TRANSLATE
const PORT_VARIABLE: String = "HOPPY_LAUNCHER_PORT"

var connection: StreamPeerTCP = StreamPeerTCP.new()
var has_connected: bool = false

func _init(port: int) -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	connection.connect_to_host("127.0.0.1", port)

func _process(_delta: float) -> void:
	connection.poll()
	var status: int = connection.get_status()
	if status == StreamPeerTCP.STATUS_CONNECTED:
		has_connected = true
	elif status != StreamPeerTCP.STATUS_CONNECTING:
		self.quit_game()

func quit_game() -> void:
	if not has_connected:
		printerr("The launcher does not answer on 127.0.0.1, so the game quits.")
	Navigator.quit(0 if has_connected else 1)
