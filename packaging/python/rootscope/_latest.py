"""Background work of which only the newest matters."""

import threading
from collections.abc import Callable

Job = Callable[[], object]


class Latest:
    """Runs jobs on a thread that lives only while there are any. One that has to wait gives way to the next."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: Job | None = None
        self._thread: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        thread = self._thread
        return thread is not None and thread.is_alive()

    def submit(self, job: Job) -> None:
        with self._lock:
            if self.busy:
                self._waiting = job
            else:
                self._thread = threading.Thread(target=self._work, args=(job,), name="rootscope")
                self._thread.start()

    def _work(self, job: Job | None) -> None:
        while job is not None:
            job()
            with self._lock:
                job, self._waiting = self._waiting, None
                if job is None:
                    self._thread = None
