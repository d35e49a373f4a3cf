# Generated from ts-src/shell/files/job_queue.ts. Edit that file, not this one. [59f8cb9e]

## Runs jobs one at a time, in order. Its owner calls `poll` now and then, and `finish` before it lets go.
extends RefCounted
class_name JobQueue

const NO_TASK: int = -1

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
		if jobs[0].conclude():
			jobs.remove_at(0)
	if not self.is_idle():
		task = WorkerThreadPool.add_task(jobs[0].work)
