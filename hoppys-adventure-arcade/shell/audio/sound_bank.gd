# Generated from ts-src/shell/audio/sound_bank.ts. Edit that file, not this one. [a517ddc1]

## Every sound in a folder, loaded at once so that playing one never waits for the disk.
@tool
extends RefCounted
class_name SoundBank

const EXTENSIONS: Array[String] = ["ogg", "wav", "mp3", "tres", "res"]
static var opened: Dictionary = {}

## Whoever calls `decode_more` must finish these before the game quits.
var jobs: JobQueue = JobQueue.new()
var streams: Dictionary = {}
var undecoded: Array[String] = []

func _init(folder: String) -> void:
	for file: String in ResourceLoader.list_directory(folder):
		# A maker may keep a subfolder or a cover picture there.
		if not SoundBank.EXTENSIONS.has(file.get_extension().to_lower()):
			continue
		streams[file.get_basename()] = load(folder.path_join(file))
		undecoded.append(file.get_basename())
	jobs.done.connect(take_samples)

## Read once and kept, since effects are small and every run of a game needs them all.
static func of(folder: String) -> SoundBank:
	if not SoundBank.opened.has(folder):
		SoundBank.opened[folder] = SoundBank.new(folder)
	return SoundBank.opened[folder]

## Call it once a frame, until it returns false. A sound plays from its file's stream until its turn has come.
func decode_more() -> bool:
	jobs.poll()
	if not jobs.is_idle():
		return true
	if undecoded.is_empty():
		return false
	var sound: String = undecoded.pop_back()
	jobs.add(Decoding.new(sound, streams[sound]))
	return true

## Null for a sound whose file is missing.
func named(sound: String) -> AudioStream:
	return streams[sound] if streams.has(sound) else null

func take_samples(job: BackgroundJob) -> void:
	var decoding: Decoding = job
	streams[decoding.sound] = decoding.stream
