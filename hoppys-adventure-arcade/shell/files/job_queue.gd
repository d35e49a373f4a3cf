# Generated from ts-src/shell/files/job_queue.ts. Edit that file, not this one. [1317d891]

## Runs jobs one at a time, in order. Its owner calls `poll` now and then, and `finish` before it frees the queue.
@tool
extends RefCounted
class_name JobQueue

const NO_TASK: int = -1

## On the main thread.
signal done(job: BackgroundJob)

var jobs: Array[BackgroundJob] = []
var task: int = JobQueue.NO_TASK

func add(job: BackgroundJob) -> void:
	jobs.append(job)
	self.poll()

func is_idle() -> bool:
	return jobs.is_empty()

func poll() -> void:
	if task == JobQueue.NO_TASK or WorkerThreadPool.is_task_completed(task):
		self.advance()

func finish() -> void:
	while not self.is_idle():
		self.advance()

func advance() -> void:
	if task != JobQueue.NO_TASK:
		WorkerThreadPool.wait_for_task_completion(task)
		task = JobQueue.NO_TASK
		var job: BackgroundJob = jobs.pop_front()
		done.emit(job)
	# A listener to `done` may have added and started another job.
	if task == JobQueue.NO_TASK and not self.is_idle():
		task = WorkerThreadPool.add_task(jobs[0].work)
