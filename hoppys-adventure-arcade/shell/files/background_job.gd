# Generated from ts-src/shell/files/background_job.ts. Edit that file, not this one. [18ba9af3]

## Work that would make a frame late. It shares nothing that changes with the main thread.
@abstract
extends RefCounted
class_name BackgroundJob

## On a worker thread.
@abstract
func work() -> void

## On the main thread, afterwards. False has it work once more.
func conclude() -> bool:
	return true
