"""What every screen does in a browser, whatever its host."""

import random

import pytest
from playwright.sync_api import expect

from brook_logic.lessons.lesson_02.statement_builder import StatementBuilder
from brook_logic.screens.controls import controls
from brook_logic.screens.puzzle.screen import PuzzleScreen
from brook_logic.screens.screen import BASE
from brook_logic.screens.table.screen import TableScreen
from brook_logic.widgets.panel import Panel
from tests.screens.toy import Toy


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("phone", [False, True])
def test_a_second_tap_does_not_land_on_a_control_that_has_just_appeared(stage, phone):
    toy = Toy()
    toy.hints = 1
    toy.act("key", "1")
    shown = stage(toy, phone=phone)
    tap = shown.page.touchscreen.tap if phone else shown.page.mouse.click
    shown.page.clock.install()
    shown.page.clock.pause_at(2**32)
    place = middle(shown.control("hint"))
    for pause in (200, 300):
        tap(*place)
        shown.settle()
        assert (toy.hints, toy.solved) == (2, False)
        shown.page.clock.run_for(pause)
    tap(*place)
    shown.settle()
    assert toy.solved


def test_fast_taps_all_count_but_a_double_click_on_a_slow_line_is_one(stage):
    toy = Toy("9")
    shown = stage(toy)
    shown.control("key", "1").dblclick()
    shown.settle()
    with shown.delayed():
        shown.control("key", "2").click()
        shown.control("erase").first.click()
        shown.control("hint").dblclick()
    assert (toy.digits, toy.hints) == ("911", 1)
    expect(shown.page.locator("[name=digits]")).to_have_value("911")
    expect(shown.page.get_by_text("Think.")).to_be_in_viewport(ratio=1)


def test_an_echo_does_not_undo_what_has_been_typed_since(stage):
    shown = stage(Toy())
    field = shown.page.locator("[name=digits]")
    with shown.delayed():
        field.press_sequentially("12\n34")
    assert shown.screens[0].digits == "12"
    expect(field).to_have_value("1234")


def test_state_and_unsent_text_outlive_a_reload_and_back_but_not_the_tab_or_an_hour(stage):
    shown = stage(Toy)
    page = shown.page

    def kept():
        shown.settle()
        return shown.screens[0].digits, page.locator("[name=notes]").input_value()

    shown.control("key", "2").click()
    shown.settle()
    page.locator("[name=notes]").fill("not sent")
    home, before = page.url, shown.screens[0]
    page.reload()
    assert kept() == ("2", "not sent")
    assert shown.screens[0] is not before
    page.goto(f"{home}elsewhere")
    page.go_back()
    assert kept() == ("2", "not sent")
    assert page.evaluate("localStorage.length + document.cookie.length") == 0
    page.goto(f"{home}elsewhere")
    page.clock.set_system_time(page.evaluate("Date.now() / 1000") + 3700)
    page.go_back()
    assert kept() == ("", "")


def test_a_page_that_cannot_keep_its_work_warns_before_leaving(stage):
    shown = stage(Toy)
    leave = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert shown.page.evaluate(leave)
    shown.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    shown.control("key", "2").click()
    shown.settle()
    assert not shown.page.evaluate(leave)


def test_a_lost_connection_is_said_and_mended(stage):
    toy = Toy()
    shown = stage(toy)
    shown.cut()
    expect(shown.page.locator(".trouble")).to_contain_text("connection is lost")
    shown.control("key", "1").click()
    toy.act("key", "2")
    shown.mend()
    expect(shown.page.locator("[name=digits]")).to_have_value("2")
    expect(shown.page.locator(".trouble")).to_be_empty()


def test_a_connection_that_falls_silent_is_opened_again(stage):
    shown = stage(Toy())
    page, trouble = shown.page, shown.page.locator(".trouble")
    page.clock.install()
    page.clock.pause_at(2**32)
    page.reload()
    shown.settle()
    page.clock.run_for(30_000)
    expect(trouble).to_be_empty()
    page.evaluate("window.isSilent = true")
    for _ in range(23):
        if not trouble.inner_text():
            page.clock.run_for(400)
    expect(trouble).to_contain_text("connection is lost")
    page.clock.run_for(2000)
    expect(trouble).to_be_empty()


def test_a_notebooks_screen_tells_a_lost_kernel_from_a_short_gap(browser):
    page = browser.new_page()
    page.clock.install()
    page.clock.pause_at(2**32)
    page.evaluate(
        """async ([script, opening]) => {
            window.kernel = { connectionStatus: "connected", status: "busy" };
            window.sent = [];
            const send = (message) => sent.push(message);
            const model = { widget_manager: { kernel }, get: () => opening, on() {}, send };
            const widget = await import(`data:text/javascript,${encodeURIComponent(script)}`);
            widget.default.render({ model, el: document.body });
        }""",
        [Panel._esm, Panel(Toy()).opening],
    )

    def after(seconds, change):
        page.evaluate(change)
        page.clock.run_for(1000 * seconds)
        return page.locator(".trouble").inner_text()

    assert after(60, "0") == after(1, "kernel.connectionStatus = 'connecting'") == ""
    assert "connection is lost" in after(2, "0")
    assert after(1, "kernel.connectionStatus = 'connected'") == ""
    assert page.evaluate("sent.map(message => message.hello)") == [True, True]
    assert "kernel has stopped" in after(1, "kernel.isDisposed = true")
    page.close()


def test_a_long_message_arrives_whole(stage):
    toy, notes = Toy(), "x" + "🂡" * 80_000
    shown = stage(toy)
    for text in (notes, notes[1:]):
        shown.page.locator("[name=notes]").evaluate("(box, text) => { box.value = text }", text)
        shown.page.locator("[type=file]").set_input_files({"name": "a", "mimeType": "", "buffer": b"abc"})
        expect(shown.page.locator("[type=file]")).to_have_value("")
        shown.settle()
        assert (toy.digits, toy.notes) == ("3", text)


def test_python_finds_the_same_controls_as_the_browser(stage):
    screens = [
        TableScreen(deal={'"><i>': "8S", "a & b": "7S", "<": "9D"}),
        PuzzleScreen(),
        StatementBuilder(),
    ]
    found = (
        stage(*screens)
        .page.locator(".panel")
        .evaluate_all(
            """panels => panels.map(panel =>
            [...panel.querySelectorAll("[data-act]:enabled, [data-change] option")]
            .map(node => [node.dataset.act ?? node.closest("select").dataset.change,
                node.dataset.value ?? node.value]))"""
        )
    )
    for screen, offered in zip(screens, found, strict=True):
        ours = [[action, value] for action, value, _ in controls(screen.html) if isinstance(value, str)]
        assert ours == offered != []


@pytest.fixture(scope="module")
def patched(browser):
    """Draws `old`, runs `meanwhile`, patches it to `new`, and gives the value of `result`."""
    page = browser.new_page()
    page.add_script_tag(path=BASE / "patch.js")
    yield lambda old, new, result="root.innerHTML", meanwhile="", echoes=None: page.evaluate(
        f"""([old, next, echoes]) => {{
            const [root, fresh] = [document.body, document.createElement("template")];
            [root.innerHTML, fresh.innerHTML] = [old, next];
            const [first, second] = root.children;
            {meanwhile};
            patchChildren(root, fresh.content, echoes);
            return {result};
        }}""",
        [old, new, echoes or {}],
    )
    page.close()


def test_the_patcher_turns_any_drawing_into_any_other(patched):
    rng = random.Random(1)

    def drawing(depth=3):
        parts = [rng.choice(["", "x", "y"])]
        for _ in range(rng.randrange(4) if depth else 0):
            tag = rng.choice(["div", "span"])
            names = rng.sample(["class", "data-key", "data-act"], rng.randrange(3))
            attributes = "".join(f' {name}="{rng.choice("ab")}"' for name in names)
            parts.append(f"<{tag}{attributes}>{drawing(depth - 1)}</{tag}>{rng.choice(['', 'z'])}")
        return "".join(parts)

    is_new = "root.isEqualNode(Object.assign(root.cloneNode(), { innerHTML: next }))"
    assert all(patched(drawing(), drawing(), is_new) for _ in range(60))


def test_the_patcher_keeps_an_element_for_as_long_as_its_key(patched):
    old, new = '<p data-key="a">1</p><p data-key="b">2</p>', '<p data-key="c">1</p><p data-key="a">3</p>'
    assert patched(old, new, "[root.children[1] === first, second.isConnected]") == [True, False]
    assert patched("<details>a</details>", "<details>b</details>", "first.open", "first.open = true")


@pytest.mark.parametrize(
    ("drawn", "echoes", "shown"), [("a", {}, "typed"), ("b", {}, "b"), ("b", {"x": "b"}, "typed")]
)
@pytest.mark.parametrize(
    "field", ['<input name="x" id="{}" value="{}">', '<textarea name="x" id="{}">{}</textarea>']
)
def test_the_patcher_replaces_what_was_typed_only_with_news(patched, field, drawn, echoes, shown):
    old, new = field.format("old", "a"), field.format("new", drawn)
    assert patched(old, new, "first.value", "first.value = 'typed'", echoes) == shown


def test_the_patcher_follows_boxes_and_menus_that_python_has_changed(patched):
    box = '<input type="checkbox" {}>'
    assert patched(box.format(""), box.format('id="b"'), "first.checked", "first.checked = true")
    assert not patched(box.format("checked"), box.format(""), "first.checked", "first.checked = true")
    menu = "<select><option>a</option><option>b</option><option {}>c</option></select>"
    assert patched(menu.format(""), menu.format("selected"), "first.value", "first.value = 'b'") == "c"


def test_enter_struck_twice_on_guess_leaves_the_verdict_in_sight(stage):
    table = TableScreen(seed=1)
    for action in [*[("suggest",), ("ask",), ("skip",)] * 2, ("pick", "2C")]:
        table.act(*action)
    shown = stage(table)
    shown.page.clock.install()
    shown.page.clock.pause_at(2**32)
    shown.control("guess").focus()
    for pause in (200, 300):
        shown.page.keyboard.press("Enter")
        shown.settle()
        expect(shown.control("deal")).to_be_focused()
        shown.page.clock.run_for(pause)
    shown.page.keyboard.press("Enter")
    expect(shown.control("deal")).to_have_count(0)


def test_a_tap_that_leaves_the_focus_in_a_field_still_comes_after_what_was_typed(stage):
    toy = Toy()
    shown = stage(toy)
    shown.page.locator("[name=digits]").press_sequentially("77")
    shown.control("key", "1").dispatch_event("click")
    shown.settle()
    assert toy.digits == "771"
