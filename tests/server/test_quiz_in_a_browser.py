import pytest
from playwright.sync_api import expect

from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice, PickQuestion


def put_together(phone, exercise):
    """The right answer, by taps."""
    text = exercise.stored(exercise.right_answer)
    if isinstance(exercise, Number):
        phone.get_by_label("Your answer").fill(text)
        return
    if isinstance(exercise, PickQuestion):
        taps = zip(("relation", "target"), text.split()[1:], strict=True)
    else:
        taps = [
            ("choose" if isinstance(exercise, Choice) else "pick", one)
            for one in text.replace(",", " ").split()
        ]
    for action, value in taps:
        phone.locator(f'[data-act="{action}"][data-value="{value}"]').tap()


@pytest.mark.slow
def test_a_phone_sits_every_kind_of_task_through_double_taps_a_reload_and_a_restart(lan, window):
    *_, code = lan.open_class()
    teacher = window(lan, f"unlock?secret={lan.site.secret}", 1366, 768)
    teacher.goto(f"{lan.address}host/1")
    phone = window(lan, f"join?code={code}")
    phone.get_by_label("Your name").fill("Ana")
    phone.get_by_role("button", name="Join").tap()
    teacher.get_by_role("button", name="Set a quiz").click()
    teacher.get_by_role("button", name="Logic", exact=True).click()
    box = teacher.get_by_label("The assignment", exact=True)
    expect(teacher.get_by_text("It has 10 tasks")).to_be_visible()
    box.fill(box.input_value() + '[[task]]\ngenerate = "best-questoin"\n')
    teacher.get_by_role("button", name="Start the quiz").click()
    expect(teacher.get_by_text('Did you mean "best-question"?')).to_be_in_viewport()
    box.fill(box.input_value().replace("questoin", "question"))
    teacher.get_by_role("button", name="Start the quiz").dblclick()
    phone.wait_for_url("**/quiz/1")

    phone.get_by_label("Your answer").fill("47")
    phone.get_by_role("button", name="Hand in").dblclick()
    expect(phone.get_by_text("Try 2 of 2")).to_be_visible()
    tasks = lan.call(lambda site: site.quizzes.find(1).sitting(site.classes.members(1)[0].id).tasks)
    for number, task in enumerate(tasks, 1):
        if number == 3:
            phone.reload()
        if number == 5:
            lan.stop()
            expect(phone.get_by_text("The connection is lost").first).to_be_attached()
            lan.start()
            expect(phone.get_by_text("The connection is lost")).to_have_count(0)
        expect(phone.get_by_role("heading", name=f"{number}. {task.title}")).to_be_in_viewport()
        put_together(phone, task.exercise)
        assert phone.evaluate("document.documentElement.scrollWidth") == 390
        phone.get_by_role("button", name="Hand in").tap()
        if number < len(tasks):
            phone.get_by_role("button", name="Next task").tap()
    expect(phone.get_by_text("That is every task")).to_be_visible()
    expect(teacher.get_by_text("1 of 1 have finished")).to_be_visible()
    teacher.get_by_role("button", name="Close the quiz").click()
    teacher.get_by_role("button", name="Close it, and show").click()
    expect(phone.get_by_text("11 of 11 right")).to_be_visible()
    phone.get_by_role("button", name="Task 1: right").tap()
    expect(phone.get_by_text("Solution:")).to_be_visible()
