# Generated from ts-src/editor/dock/process.ts. Edit that file, not this one. [d96af950]

## Runs one program at a time, and reports its output line by line. The program ends when the editor does.
@tool
extends Node
class_name DockProcess

## The exit code of a program that was stopped, or could not be started.
const STOPPED: int = -1
const CHUNK_BYTES: int = 65536
const NEWLINE: int = 10

signal printed(line: String, is_stderr: bool)
signal ended(exit_code: int)

var pid: int = 0
## Its stdin and stdout, then its stderr.
var pipes: Array[FileAccess] = []
var is_stopping: bool = false
## Each pipe's last line, while it is incomplete.
var rests: Array[PackedByteArray] = []

func _ready() -> void:
	self.set_process(false)

func _process(_delta: float) -> void:
	var has_ended: bool = not OS.is_process_running(pid)
	for index: int in range(pipes.size()):
		self.read(index)
	if has_ended:
		self.end(DockProcess.STOPPED if is_stopping else OS.get_process_exit_code(pid))

## Not on leaving the tree, which a dock does whenever it is moved.
func _notification(what: int) -> void:
	if what == Object.NOTIFICATION_PREDELETE and self.is_running():
		self.interrupt()

func is_running() -> bool:
	return pid != 0

func start(program: String, args: Array[String]) -> void:
	var child: Dictionary = OS.execute_with_pipe(program, args, false)
	if child.is_empty():
		printed.emit(program + " could not be started.", true)
		ended.emit(DockProcess.STOPPED)
		return
	pid = child.get("pid")
	pipes = [child.get("stdio"), child.get("stderr")]
	rests = [PackedByteArray(), PackedByteArray()]
	is_stopping = false
	self.set_process(true)

func stop() -> void:
	if not self.is_running():
		return
	self.interrupt()
	if not is_stopping:
		self.end(DockProcess.STOPPED)

## An override that only asks the program to end sets `is_stopping`.
func interrupt() -> void:
	OS.kill(pid)

func read(index: int) -> void:
	var bytes: PackedByteArray = rests[index]
	var chunk: PackedByteArray = pipes[index].get_buffer(DockProcess.CHUNK_BYTES)
	while not chunk.is_empty():
		bytes.append_array(chunk)
		chunk = pipes[index].get_buffer(DockProcess.CHUNK_BYTES)
	var end: int = bytes.rfind(DockProcess.NEWLINE)
	rests[index] = bytes.slice(end + 1)
	if end < 0:
		return
	for line: String in JsText.split(bytes.slice(0, end).get_string_from_utf8(), "\n"):
		printed.emit(line.trim_suffix("\r"), index == 1)

func end(exit_code: int) -> void:
	pid = 0
	pipes = []
	self.set_process(false)
	ended.emit(exit_code)
