import pytest

from cockpit.core.intents import Context
from tests.cloud.rig import rulebook


@pytest.mark.parametrize(
    ("words", "place"),
    [("Where can we buy flowers?", "flowers"), ("Give me the address of a pharmacy", "pharmacy")],
)
def test_asking_where_to_get_something_searches_for_it(words, place):
    (intent,) = rulebook().nlu.read(words, Context("en")).intents
    assert intent.arguments == {"action": "navigate_to", "poi_category": place}
