# Generated from ts-src/tests/shell/support/fake_site.ts. Edit that file, not this one. [4e319666]

## A web server on loopback, with an index of packs that the platform is pointed at. Each pack holds one empty file.
extends Node
class_name FakeSite

## The paths that were asked for.
var requests: Array[String] = []
## How the next requests go, one each: `cut`, `wrong`, `gone` or `stall`.
var faults: Array[String] = []
var folder: DirAccess = DirAccess.create_temp("hoppy site")
var server: TCPServer = TCPServer.new()
var peer: StreamPeerTCP = null
var rows: Array[Dictionary] = []

func _ready() -> void:
	server.listen(0, "127.0.0.1")
	FakePlatform.use().site = "http://127.0.0.1:" + str(server.get_local_port()) + "/"
	FakePlatform.use().index = self.path_of("packs.json")

func _exit_tree() -> void:
	for row: Dictionary in rows:
		DirAccess.remove_absolute(OS.get_temp_dir().path_join(row.get("file")))

func _process(_delta: float) -> void:
	if server.is_connection_available():
		self.peer = server.take_connection()
	var peer: StreamPeerTCP = self.peer
	if peer == null or peer.poll() != Error.OK or peer.get_status() != StreamPeerTCP.STATUS_CONNECTED:
		return
	if peer.get_available_bytes() == 0:
		return
	self.answer(peer, peer.get_string(peer.get_available_bytes()).get_slice(" ", 1).trim_prefix("/"))

## Gives its path in the site. Once it is installed, `res://PATH.txt` exists.
func add_pack(routes: Array[String], textures: String = "") -> String:
	var file: String = "hoppy-" + str(OS.get_process_id()) + "-" + str(Time.get_ticks_usec()) + ".pck"
	var path: String = self.path_of(file)
	FileAccess.open(self.path_of("empty.txt"), FileAccess.WRITE).close()
	var packer: PCKPacker = PCKPacker.new()
	packer.pck_start(path)
	packer.add_file("res://" + file + ".txt", self.path_of("empty.txt"))
	packer.flush()
	var row: Dictionary = {"file": file, "routes": routes, "textures": textures, "bytes": FileAccess.get_size(path), "sha256": FileAccess.get_sha256(path)}
	rows.append(row)
	FileAccess.open(self.path_of("packs.json"), FileAccess.WRITE).store_string(JSON.stringify(rows))
	return file

func answer(peer: StreamPeerTCP, target: String) -> void:
	requests.append(target)
	var value: Variant = faults.pop_front()
	var fault: String = value if value != null else ""
	var body: PackedByteArray = FileAccess.get_file_as_bytes(self.path_of(target.get_slice("?", 0)))
	if fault == "wrong" or fault == "gone":
		body.fill(1)
	var status: int = 404 if fault == "gone" else 200
	peer.put_data(("HTTP/1.1 " + str(status) + " -\r\nContent-Length: " + str(body.size()) + "\r\n\r\n").to_utf8_buffer())
	peer.put_data(body.slice(0, body.size() >> 1) if fault == "cut" or fault == "stall" else body)
	if fault == "cut":
		peer.disconnect_from_host()

func path_of(file: String) -> String:
	return folder.get_current_dir().path_join(file)
