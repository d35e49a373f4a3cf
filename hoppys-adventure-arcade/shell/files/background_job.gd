# Generated from ts-src/shell/files/background_job.ts. Edit that file, not this one. [b6362f32]

## Work that would make a frame late. The main thread leaves a job alone from adding it until its queue reports it done.
@abstract
extends RefCounted
class_name BackgroundJob

## On a worker thread.
@abstract
func work() -> void
