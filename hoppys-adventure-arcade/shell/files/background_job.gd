# Generated from ts-src/shell/files/background_job.ts. Edit that file, not this one. [78ab7622]

## Work that would make a frame late. The main thread leaves a job alone from adding it until its queue reports it done.
@tool
@abstract
extends RefCounted
class_name BackgroundJob

## On a worker thread.
@abstract
func work() -> void
