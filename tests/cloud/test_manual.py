import pytest

from tests.cloud.rig import CHAT, drive, run

COOLANT = "Which coolant does it take?"
FROM_THE_MANUAL = "According to the manual: Use pink, ready-mixed coolant of type G12."
NOT_FOUND = "The manual has no information on that, so please consult a professional."


def search(query=COOLANT):
    return {"calls": {"name": "manual_search", "arguments": {"query": query}}}


@pytest.mark.parametrize("provider", ["openai", "qwen"])
@run
async def test_the_car_adds_the_warning_and_the_page(provider):
    async with drive(provider=provider, manual_at_hand=True) as car:
        answer, afterword = await car.say(COOLANT, search(), {"say": "It takes pink G12."})
    assert answer == "It takes pink G12."
    assert afterword.startswith("But note: Never open the coolant cap") and afterword.endswith("See page 8.")


@pytest.mark.parametrize(
    "responses",
    [
        [search(), {"say": "It takes 7 litres of G12."}],
        [search(), {"say": "It takes G13.", "words": "behind"}],
        [{"say": "Any green coolant will do."}],
        [search(), {"say": "It takes pink G12.", "cut_after": 4}],
    ],
    ids=["another figure", "words after their sound", "no search", "a cut link"],
)
@run
async def test_an_answer_that_the_manual_does_not_bear_out_is_never_heard(responses):
    async with drive(manual_at_hand=True) as car:
        (said,) = [text for text in await car.say(COOLANT, *responses) if "network" not in text.lower()]
    assert said.startswith(FROM_THE_MANUAL)


@run
async def test_with_nothing_found_the_model_cannot_guess():
    async with drive(manual_at_hand=True) as car:
        question = "What is the wheel nut torque?"
        assert await car.say(question, search(question), {"say": "Just make them good and tight."}) == [
            NOT_FOUND
        ]


@run
async def test_a_figure_is_caught_though_the_question_was_not():
    async with drive(manual_at_hand=True) as car:
        said = await car.say(
            "Gimme the slippy stuff spec", {"say": "The engine oil is 10W-40.", "words": "ahead"}
        )
    assert "10W-40" not in "".join(said) and said


@run
async def test_a_car_with_no_manual_gives_no_figure():
    async with drive() as car:
        assert "manual_search" not in car.uploaded
        (said,) = await car.say(COOLANT, {"say": "It takes G13."})
    assert said.startswith("I cannot read this car's manual")


@run
async def test_nothing_is_done_on_the_manuals_word_and_its_text_is_gone_by_the_next_question():
    async with drive(manual_at_hand=True) as car:
        trunk = {"calls": {"name": "body_control", "arguments": {"device": "trunk", "action": "open"}}}
        await car.say(COOLANT, search(), trunk, {"say": "It takes G12."})
        assert (car.writes, car.receipts) == ([], [])
        assert "ready-mixed" in str(car.server.history)
        assert await car.say(CHAT, {"say": "Shakespeare."}) == ["Shakespeare."]
        assert "ready-mixed" not in str(car.server.history)
