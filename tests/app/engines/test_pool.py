import threading
import time

import pytest

from app.engines.pool import Pool


def test_a_hung_thread_is_replaced_and_ends_if_it_ever_wakes(caplog):
    pool, began, wake = Pool(1, "test", hung_after_s=0), threading.Event(), threading.Event()

    def hang():
        began.set()
        wake.wait()
        return threading.current_thread()

    hung = pool.submit(hang)
    began.wait()
    time.sleep(0.02)  # a tick of the coarsest clock
    assert pool.submit(int, "7").result(60) == 7
    assert "hung" in caplog.text
    wake.set()
    (thread := hung.result(60)).join(60)
    assert not thread.is_alive()
    pool.shutdown()


def test_an_error_reaches_its_asker_and_costs_no_thread():
    with Pool(1, "test", hung_after_s=60) as pool:
        first = pool.submit(threading.get_ident).result(60)
        with pytest.raises(ValueError, match="seven"):
            pool.submit(int, "seven").result(60)
        assert pool.submit(threading.get_ident).result(60) == first


def test_shutting_down_waits_for_no_hung_thread_and_starts_nothing_more():
    pool, began, wake = Pool(1, "test", hung_after_s=60), threading.Event(), threading.Event()
    pool.submit(lambda: (began.set(), wake.wait()))
    began.wait()
    queued = pool.submit(int, "7")
    pool.shutdown(wait=False)
    wake.set()
    pool.shutdown()
    assert queued.cancelled()
    with pytest.raises(RuntimeError, match="shut down"):
        pool.submit(int, "7")
