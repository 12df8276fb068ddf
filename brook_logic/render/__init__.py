"""Values as text, SVG and HTML. Nothing here holds state or knows a rule."""
