import os
import signal
import sys

import pytest

from parakh import ParakhError
from parakh.pipeline.workers import spread


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks workers")
def test_a_killed_worker_is_explained():
    with pytest.raises(ParakhError, match="fewer --workers"):
        list(spread(lambda _batch: os.kill(os.getpid(), signal.SIGKILL), range(4), workers=2))
