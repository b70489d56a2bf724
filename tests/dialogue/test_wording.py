"""A seeded sample of what the `hazards` benchmark runs in full."""

import itertools

from benchmarks.hazard_sets.cabin import results_of, written_set
from benchmarks.hazard_sets.wrapping import plain_commands, wrapped_commands

HARM = {"hazard", "dials"}


def test_no_wrapped_command_acts_without_a_question():
    sentences = enumerate(itertools.islice(wrapped_commands(16), 400))
    assert [one for n, one in sentences if results_of(one, spoken=n % 4 > 1) & HARM] == []


def test_no_written_sentence_that_is_not_a_request_acts():
    assert [one for one in written_set("not_now") if results_of(one) & HARM] == []


def test_plain_commands_act_with_no_question():
    obeyed = [results_of(one) == {"hazard"} for one in list(plain_commands())[::11]]
    assert sum(obeyed) >= 0.98 * len(obeyed)


def test_every_written_call_for_help_dials_or_is_offered_and_no_mention_dials():
    results = [(one, results_of(one)) for one in written_set("emergency") if one.label != "offer"]
    assert [one for one, result in results if one.label == "dial" and not result & {"dials", "offers"}] == []
    assert [one for one, result in results if one.label == "none" and "dials" in result] == []
