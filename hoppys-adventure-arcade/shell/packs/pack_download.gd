# Generated from ts-src/shell/packs/pack_download.ts. Edit that file, not this one. [f51770e0]

## Downloads and installs packs, one after another. Freeing it cancels the download.
extends HTTPRequest
class_name PackDownload

## The engine reads one chunk a frame.
const CHUNK_BYTES: int = 4194304

## The files that have been asked for since the launch.
static var asked: Array[String] = []

signal finished
## `is_gone` when the site no longer has the pack, as after a new release.
signal failed(is_gone: bool)

var total_bytes: int = 0
var waiting: Array[GamePack] = []
var installed_bytes: int = 0

func _ready() -> void:
	download_chunk_size = PackDownload.CHUNK_BYTES
	# The browser has already undone any compression that the headers name.
	accept_gzip = false
	request_completed.connect(on_completed)

func start(packs: Array[GamePack]) -> void:
	waiting = packs
	for pack: GamePack in packs:
		total_bytes += pack.bytes
	self.resume()

## Goes on from the first pack that is not installed.
func resume() -> void:
	if waiting.is_empty():
		finished.emit()
		return
	var file: String = waiting[0].file
	# At the same address, a browser would answer with a damaged copy from its cache, or join a stalled download.
	var query: String = "?retry=" + str(randi()) if PackDownload.asked.has(file) else ""
	PackDownload.asked.append(file)
	self.request(Platform.current.site_url() + file + query)

func arrived_bytes() -> int:
	var is_receiving: bool = self.get_http_client_status() == HTTPClient.STATUS_BODY
	return installed_bytes + (self.get_downloaded_bytes() if is_receiving else 0)

func on_completed(result: int, status: int, _headers: PackedStringArray, body: PackedByteArray) -> void:
	var pack: GamePack = waiting[0]
	if not pack.install(body):
		print(pack.file + " did not arrive whole: HTTP status " + str(status) + ", result " + str(result) + ", " + str(body.size()) + " bytes.")
		failed.emit(status == HTTPClient.RESPONSE_NOT_FOUND)
		return
	GamePacks.installed.append(pack.file)
	installed_bytes += pack.bytes
	waiting.pop_front()
	self.resume()
