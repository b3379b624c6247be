"""How well a sheet fights, and what each choice adds to that, found by playing it against sparring foes."""
