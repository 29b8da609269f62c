"""What a worker runs first. It is apart from `workers`, to spare each one importing asyncio."""

import multiprocessing
import os
import signal
import threading


def die_with_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
