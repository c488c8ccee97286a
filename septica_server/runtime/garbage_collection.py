"""When a web process collects garbage.

A full collection stops every table, for half a second if there are thousands. With Python's own thresholds a
busy process would run one every few seconds, and with ours it runs one every few minutes. But DRF leaves each
request in a reference cycle, and a request that creates many objects is freed only by a full collection. So
we also run one whenever the number of objects has doubled.
"""

import gc
import sys

# The first two numbers are small, so that each collection of young objects has few to walk and is short.
THRESHOLDS = (700, 5, 2000)

_blocks_in_use = sys.maxsize


def tune() -> None:
    global _blocks_in_use
    # What is loaded by now lives as long as the process, so the collector need not look at it again.
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)
    _blocks_in_use = sys.getallocatedblocks()


def collect_if_objects_have_doubled() -> None:
    global _blocks_in_use
    if sys.getallocatedblocks() > 2 * _blocks_in_use:
        gc.collect()
        _blocks_in_use = sys.getallocatedblocks()
