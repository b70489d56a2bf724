"""What the trials of both kinds of model share, for `cockpit doctor`."""

from typing import NamedTuple

from cockpit.core.cloud import Tool

TEST_TOOL = Tool("get_test_word", "Returns today's test word.", {"type": "object", "properties": {}})
ADVICE = {
    "bad_key": "the key was not accepted",
    "no_quota": "the account has no quota left",
    "network": "the service can't be reached",
    "refused": "the service refused",
}


class Finding(NamedTuple):
    step: str
    ok: bool
    detail: str
