"""A small screen with one control of each kind."""

from markupsafe import escape

import brook_logic as bl
from brook_logic.screens.screen import Screen


class Toy(Screen):
    template = "toy"

    def __init__(self, digits=""):
        self.digits, self.hints, self.solved, self.sheet = digits, 0, False, 1
        super().__init__()

    def draw(self):
        hint = f'<button data-act="hint">Hint {self.hints + 1}</button>'
        hint = hint if self.hints < 2 else '<button data-act="solve">Solution</button>'
        keys = (f'<button data-act="key" data-value="{key}">{key}</button>' for key in "12")
        return "\n".join(
            [
                f"<p>{hint}</p>",
                *keys,
                '<button data-act="erase">Erase</button>',
                '<button data-act="erase" data-value="all" disabled>All</button>',
                f'<button data-act="turn" data-repeat>Sheet {self.sheet}</button>',
                '<button data-act="save">Save</button><button data-act="crash">Crash</button>',
                f'<input name="digits" data-change="type" value="{escape(self.digits)}">',
                '<select data-change="card"><option>1S</option><option value="AS">ace</option></select>',
                '<textarea name="notes"></textarea>',
                '<input type="file" data-upload="load" data-limit="5242880">',
                '<div style="height: 1500px"></div><p class="info">Think.</p>' if self.hints == 1 else "",
            ]
        )

    @property
    def moment(self):
        return self.sheet

    def state(self):
        return {"digits": self.digits}

    def restore(self, state):
        self.digits = state["digits"]
        self.digits.isdigit()

    def do_key(self, event):
        self.digits += event.value

    def do_type(self, event):
        self.digits = event.value

    def do_erase(self, event):
        self.digits = self.digits[:-1]

    def do_hint(self, event):
        self.hints += 1

    def do_solve(self, event):
        self.solved = True

    def do_turn(self, event):
        self.sheet += 1

    def do_card(self, event):
        bl.Card(event.value)

    def do_save(self, event):
        self.download("digits.txt", self.digits)

    def do_load(self, event):
        self.digits, self.notes = str(len(event.data)), event.fields["notes"]

    def do_crash(self, event):
        return 1 / 0
